#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "compiler/compiler.h"

namespace spyglass {

enum class TokenKind : std::uint8_t {
    End,
    Name,
    Keyword,
    Operator,  ///< Also the bars round temporaries, and the angle brackets round a pragma.
    Number,    ///< Without its sign: only the parser can tell `x -1` from `x + -1`.
    String,
    Symbol,
    Character,
    Assign,
    Caret,
    Colon,
    Period,
    Semicolon,
    OpenParenthesis,
    OpenBracket,
    OpenBrace,
    OpenArray,
    OpenByteArray,
    CloseParenthesis,
    CloseBracket,
    CloseBrace
};

struct Token {
    TokenKind kind = TokenKind::End;
    std::string_view text;
    std::uint32_t offset = 0;
    SourcePosition position;
    std::string_view comment;  ///< The first since the token before, with its quotes.

    [[nodiscard]] std::uint32_t end() const {
        return offset + static_cast<std::uint32_t>(text.size());
    }
    [[nodiscard]] bool is(TokenKind other) const { return kind == other; }
    [[nodiscard]] bool is(std::string_view spelling) const { return text == spelling; }
    [[nodiscard]] bool closesBracket() const { return kind >= TokenKind::CloseParenthesis; }
    [[nodiscard]] bool opensBracket() const {
        return kind >= TokenKind::OpenParenthesis && !closesBracket();
    }
};

/// Where the source formats disagree about Smalltalk itself.
struct Dialect {
    bool underscoreAssigns = false;
    bool allowsDuplicateNames = false;  ///< The later of two temporaries then hides the earlier.
    char lineEndInLiterals = '\n';
};

/// A run of a file's text.
struct SourceRange {
    std::string_view text;
    SourcePosition position{1, 1};

    /// Removes up to `size` bytes from the front, and answers them.
    std::string_view take(std::size_t size) {
        const std::string_view taken = text.substr(0, size);
        position = positionAfter(position, taken);
        text.remove_prefix(taken.size());
        return taken;
    }
};

/// Cheap to copy, which is how the parser looks ahead.
class Lexer {
public:
    Lexer(const SourceFile& file, SourceRange range, Dialect dialect = {})
        : file_(&file), rest_(range.text), position_(range.position), dialect_(dialect) {}

    Token next();

    /// Goes back to just after the first bytes of the last token, such as the first bar of `||`.
    void resumeInside(const Token& token, std::size_t bytes);

private:
    TokenKind scan();
    std::string_view skipSeparators();
    TokenKind scanName();
    TokenKind scanAfterHash();
    void scanOperator();
    void scanQuoted(std::string_view what);
    void skipWhile(bool (*belongs)(char32_t));
    void skip(std::size_t bytes);
    bool accept(std::string_view text);
    [[nodiscard]] char32_t current() const;
    [[noreturn]] void fail(std::string_view message) const;

    const SourceFile* file_;
    std::string_view rest_;
    SourcePosition position_;
    Dialect dialect_;
    TokenKind previous_ = TokenKind::End;
};

/// The contents of a string or a comment, with each doubled quote made single.
std::string unquote(std::string_view quoted);

}  // namespace spyglass
