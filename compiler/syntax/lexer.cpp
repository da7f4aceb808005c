#include "compiler/syntax/lexer.h"

#include <fmt/core.h>

#include <optional>

#include "compiler/syntax/number_literal.h"
#include "compiler/syntax/unicode.h"

namespace spyglass {
namespace {

std::optional<TokenKind> punctuationFor(char32_t c) {
    switch (c) {
        case '^': return TokenKind::Caret;
        case ':': return TokenKind::Colon;
        case '.': return TokenKind::Period;
        case ';': return TokenKind::Semicolon;
        case '(': return TokenKind::OpenParenthesis;
        case ')': return TokenKind::CloseParenthesis;
        case '[': return TokenKind::OpenBracket;
        case ']': return TokenKind::CloseBracket;
        case '{': return TokenKind::OpenBrace;
        case '}': return TokenKind::CloseBrace;
        default: return std::nullopt;
    }
}

bool startsNegativeNumber(std::string_view text) {
    return text.starts_with('-') && isDecimalDigit(firstCodePoint(text.substr(1)).value);
}

}  // namespace

Token Lexer::next() {
    Token token;
    token.comment = skipSeparators();
    token.position = position_;
    const std::string_view start = rest_;
    token.offset = static_cast<std::uint32_t>(start.data() - file_->text().data());
    token.kind = previous_ = scan();
    token.text = start.substr(0, start.size() - rest_.size());
    return token;
}

void Lexer::resumeInside(const Token& token, std::size_t bytes) {
    rest_ = file_->text().substr(token.offset, token.text.size() + rest_.size());
    position_ = token.position;
    skip(bytes);
}

TokenKind Lexer::scan() {
    if (rest_.empty()) return TokenKind::End;
    const char32_t c = current();
    if (startsName(c)) return scanName();
    if (accept(":=")) return TokenKind::Assign;
    if (const auto kind = punctuationFor(c)) {
        skip(1);
        return *kind;
    }
    if (isDecimalDigit(c)) {
        const NumberLiteral number = scanNumber(rest_);
        if (!number.error.empty()) fail(number.error);
        skip(number.size);
        return TokenKind::Number;
    }
    if (isOperatorCharacter(c)) {
        scanOperator();
        return TokenKind::Operator;
    }
    if (c == '\'') {
        scanQuoted("string");
        return TokenKind::String;
    }
    if (accept("#")) return scanAfterHash();
    if (accept("$")) {
        if (rest_.empty()) {
            throw CompileError(*file_, position_, "expected a character after '$'",
                               CompileError::Cause::EndedEarly);
        }
        skip(firstCodePoint(rest_).size);
        return TokenKind::Character;
    }
    if (c == 0) {
        fail(
            "unexpected character U+0000. If the file is UTF-16 with no byte-order mark, convert "
            "it, as in: iconv -f UTF-16LE -t UTF-8");
    }
    const bool isVisible = c > ' ' && (c < 0x7F || c > 0xA0);
    const std::string_view spelling = rest_.substr(0, firstCodePoint(rest_).size);
    fail(fmt::format("unexpected character {}U+{:04X}",
                     isVisible ? fmt::format("'{}', ", spelling) : "", std::uint32_t{c}));
}

std::string_view Lexer::skipSeparators() {
    std::string_view comment;
    for (skipWhile(isSeparator); rest_.starts_with('"'); skipWhile(isSeparator)) {
        const std::string_view start = rest_;
        scanQuoted("comment");
        if (comment.empty()) comment = start.substr(0, start.size() - rest_.size());
    }
    return comment;
}

TokenKind Lexer::scanName() {
    if (dialect_.underscoreAssigns && previous_ == TokenKind::Name && rest_.starts_with('_') &&
        !rest_.starts_with("_:") && !continuesName(firstCodePoint(rest_.substr(1)).value)) {
        skip(1);
        return TokenKind::Assign;
    }
    skipWhile(continuesName);
    return !rest_.starts_with(":=") && accept(":") ? TokenKind::Keyword : TokenKind::Name;
}

TokenKind Lexer::scanAfterHash() {
    skipWhile([](char32_t c) { return c == '#' || c == ' '; });
    if (accept("(")) return TokenKind::OpenArray;
    if (accept("[")) return TokenKind::OpenByteArray;
    if (rest_.starts_with('\'')) {
        scanQuoted("symbol");
    } else if (startsName(current()) || current() == ':') {
        skipWhile([](char32_t c) { return continuesName(c) || c == ':'; });
    } else if (isOperatorCharacter(current())) {
        skipWhile(isOperatorCharacter);
    } else {
        fail("expected a name, an operator, a string, '(' or '[' after '#'");
    }
    return TokenKind::Symbol;
}

/// Greedy, except that the last minus of `2@-1` belongs to the number.
void Lexer::scanOperator() {
    skip(firstCodePoint(rest_).size);
    while (isOperatorCharacter(current()) && !startsNegativeNumber(rest_)) {
        skip(firstCodePoint(rest_).size);
    }
}

void Lexer::scanQuoted(std::string_view what) {
    const char quote = rest_[0];
    std::size_t size = 0;
    while (size < rest_.size() && rest_[size] == quote) {
        const std::size_t closing = rest_.find(quote, size + 1);
        if (closing == std::string_view::npos) {
            throw CompileError(*file_, position_,
                               fmt::format("this {} has no closing {}", what, quote),
                               CompileError::Cause::EndedEarly);
        }
        size = closing + 1;
    }
    skip(size);
}

void Lexer::skipWhile(bool (*belongs)(char32_t)) {
    for (CodePoint c = firstCodePoint(rest_); belongs(c.value); c = firstCodePoint(rest_)) {
        skip(c.size);
    }
}

void Lexer::skip(std::size_t bytes) {
    position_ = positionAfter(position_, rest_.substr(0, bytes));
    rest_.remove_prefix(bytes);
}

bool Lexer::accept(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    skip(text.size());
    return true;
}

char32_t Lexer::current() const {
    return firstCodePoint(rest_).value;
}

void Lexer::fail(std::string_view message) const {
    throw CompileError(*file_, position_, message);
}

std::string unquote(std::string_view quoted) {
    std::string text;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        text += quoted[i];
        if (quoted[i] == quoted[0]) ++i;
    }
    return text;
}

}  // namespace spyglass
