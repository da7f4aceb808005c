// What the readers of Pharo's three formats share.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/syntax/token_stream.h"

namespace spyglass {

/// Pharo ends lines with CR inside the image, whatever its files use.
inline constexpr Dialect kPharoDialect{
    .underscoreAssigns = true, .allowsDuplicateNames = true, .lineEndInLiterals = '\r'};

/// One definition for each class that a file mentions, however its parts are scattered.
class DefinitionSet {
public:
    explicit DefinitionSet(SourcePointer file) : file_(std::move(file)) {}

    /// It is an extension until the file defines the class.
    ClassDefinition& named(std::string_view name, SourcePosition firstMention);

    /// Takes `Name`, `Name class` or one of that form's synonyms, and answers the side it means.
    SideDefinition& takeSide(TokenStream& tokens);

    [[nodiscard]] const ClassDefinition* find(std::string_view name) const;
    [[nodiscard]] std::vector<ClassPointer> all() const { return ordered_; }

private:
    SourcePointer file_;
    std::vector<ClassPointer> ordered_;
    std::unordered_map<std::string, ClassDefinition*> byName_;
};

bool namesClassSide(const Token& token);

/// Takes a Monticello type such as `bytes`, or a layout class such as `ByteLayout`.
Layout layoutNamed(std::string_view name, const SourceFile& file, SourcePosition position);

/// Says on standard error that a variable is a plain one, whatever its slot's class would have
/// done.
void warnOfSpecialSlot(std::string_view variable, const SourceFile& file, SourcePosition position);

/// Says on standard error that a class of 16-bit elements gets wider ones.
void warnOfShortLayout(const SourceFile& file, SourcePosition position);

/// The names in a string such as `'a b'`.
std::vector<std::string> splitNames(std::string_view text);

void declareClassVariables(ClassDefinition& definition, const std::vector<std::string>& names);

}  // namespace spyglass
