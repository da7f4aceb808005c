// What `spyglass check` finds. Where a program could be right by way of reflection, it says
// nothing.
#pragma once

#include <tuple>

#include "runtime/cli/analysis/source_index.h"

namespace spyglass::analysis {

struct Finding {
    enum class Severity : bool { Error, Warning };

    std::string path;
    SourcePosition position;
    std::string message;
    Severity severity = Severity::Error;

    [[nodiscard]] auto key() const {
        return std::tie(path, position.line, position.column, message);
    }
};

class Checker {
public:
    /// The index must stay as it is for as long as this is used.
    explicit Checker(const SourceIndex& index);

    /// In the order of the source.
    std::vector<Finding> check(const IndexedFile& file);

private:
    void survey(const Occurrence& occurrence, const IndexedFile& file);
    void checkDefinition(const ClassDefinition& definition);
    void checkUseOfVariables(const ClassDefinition& definition, bool isClassSide);
    void checkNames(const Occurrence& occurrence);
    void checkSends(const Occurrence& occurrence, const Function& function);
    void checkTemporaries(const MethodDefinition& method);
    void checkIsDefinedOnce(const Occurrence& occurrence, const IndexedFile& file);

    [[nodiscard]] bool isDeclared(Behavior owner, const std::string& name) const;
    [[nodiscard]] bool mayUnderstand(Behavior receiver, std::string_view selector) const;
    [[nodiscard]] std::string complaintOfSend(const Instruction& send, std::string_view selector,
                                              Behavior self, Behavior receiver) const;
    void report(const SourceFile& file, SourcePosition position, std::string message,
                Finding::Severity severity = Finding::Severity::Error);

    const SourceIndex& index_;
    std::set<std::string, std::less<>> spelled_;    ///< Each word in a literal of reflective code.
    std::set<std::string, std::less<>> mentioned_;  ///< Each name that any code has.
    std::multimap<std::string, std::pair<Occurrence, const IndexedFile*>> definitions_;
    bool hasProxies_ = false;  ///< The program has objects that may take any message.
    std::vector<Finding> findings_;
};

}  // namespace spyglass::analysis
