// What stands at a place in a file. This works on its tokens, so the file need not compile.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/syntax/lexer.h"

namespace spyglass::analysis {

/// As far as the first that is malformed, and without the End.
std::vector<Token> tokensOf(const SourceFile& file);

bool precedes(SourcePosition left, SourcePosition right);

/// The place of the first name, string or symbol of that spelling from a position on. If there is
/// none, it is that position.
SourcePosition findWord(const SourceFile& file, std::string_view word, SourcePosition from);

/// Whether an expression could end with the token, so that a name after it is a selector.
bool endsOperand(const Token& token);

struct Word {
    Token token;
    std::optional<Token> receiver;  ///< The token before a message's first part.

    /// For a message or a Symbol: what it may be a part of, the likeliest first.
    std::vector<std::string> selectors;
};

std::optional<Word> wordAt(const std::vector<Token>& tokens, SourcePosition position);

}  // namespace spyglass::analysis
