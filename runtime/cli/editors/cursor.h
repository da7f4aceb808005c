// The answers to an editor's questions about one place in a file, as the protocol words them.
#pragma once

#include "probes/support/json.h"
#include "runtime/cli/analysis/source_index.h"
#include "runtime/cli/analysis/words.h"

namespace spyglass::editors {

class Cursor {
public:
    Cursor(const analysis::SourceIndex& index, const analysis::IndexedFile& file,
           SourcePosition position);

    [[nodiscard]] json::Text completions() const;
    [[nodiscard]] json::Text hover() const;

    /// Of a selector, the one method if the receiver is known, and otherwise all.
    [[nodiscard]] json::Text definitions() const;
    [[nodiscard]] json::Text implementors() const;

    /// The senders of a selector, or the uses of a name.
    [[nodiscard]] json::Text references() const;

private:
    using Methods = std::vector<std::pair<analysis::Behavior, MethodPointer>>;

    void findEnclosingMethod();
    void findSelector(const analysis::Word& word);
    [[nodiscard]] analysis::Behavior behaviorOf(const std::optional<Token>& receiver) const;
    [[nodiscard]] Methods allMethods() const;
    [[nodiscard]] Methods likelyMethods() const;
    [[nodiscard]] std::vector<const VariableNote*> temporaries() const;
    [[nodiscard]] const VariableNote* temporary() const;
    [[nodiscard]] analysis::Behavior holderOfVariable() const;
    [[nodiscard]] std::string describeName() const;

    const analysis::SourceIndex& index_;
    const analysis::IndexedFile& file_;
    SourcePosition position_;
    std::vector<Token> tokens_;
    MethodPointer method_;  ///< Or the script.
    analysis::Behavior self_;
    analysis::Behavior receiver_;
    std::string selector_;  ///< At most one of these two is not empty.
    std::string name_;
};

/// The classes of a file, with their methods.
json::Text outlineOf(const analysis::IndexedFile& file);

/// The program's classes and methods that have the text in their names, in any case.
json::Text symbolsMatching(const analysis::SourceIndex& index, const std::string& text);

}  // namespace spyglass::editors
