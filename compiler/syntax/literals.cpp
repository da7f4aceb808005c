#include "compiler/syntax/literals.h"

#include <algorithm>
#include <string>
#include <utility>

#include "compiler/syntax/number_literal.h"
#include "compiler/syntax/unicode.h"

namespace spyglass {
namespace {

using enum Constant::Kind;

Constant symbol(std::string_view text) {
    return {.kind = Symbol, .text = std::string(text)};
}

bool atNegativeNumber(const TokenStream& tokens) {
    if (!tokens.at("-")) return false;
    const Token next = tokens.peek();
    return next.is(TokenKind::Number) && next.offset == tokens.current().end();
}

Constant takeNumber(TokenStream& tokens) {
    const bool negated = tokens.accept("-");
    NumberLiteral literal = scanNumber(tokens.take().text);
    literal.negative = literal.negative != negated;
    return valueOf(literal);
}

std::string stringContents(std::string_view quoted, Dialect dialect) {
    std::string text = unquote(quoted);
    std::ranges::replace(text, '\n', dialect.lineEndInLiterals);
    return text;
}

Constant takeSymbol(TokenStream& tokens) {
    std::string_view text = tokens.take().text;
    text.remove_prefix(text.find_first_not_of("# "));
    return text.starts_with('\'') ? symbol(stringContents(text, tokens.dialect())) : symbol(text);
}

Constant takeCharacter(TokenStream& tokens) {
    const std::int64_t value = firstCodePoint(tokens.take().text.substr(1)).value;
    return {.kind = Character,
            .integer = value == '\n' ? tokens.dialect().lineEndInLiterals : value};
}

Constant takeByteArray(TokenStream& tokens) {
    const Token opening = tokens.take();
    Constant array{.kind = ByteArray};
    while (tokens.at(TokenKind::Number) || atNegativeNumber(tokens)) {
        const SourcePosition position = tokens.current().position;
        const Constant byte = takeNumber(tokens);
        if (byte.kind != SmallInteger || byte.integer < 0 || byte.integer > 255) {
            tokens.fail(position, "a byte array holds only integers from 0 to 255");
        }
        array.text += static_cast<char>(byte.integer);
    }
    tokens.close(opening, TokenKind::CloseBracket, "a byte");
    return array;
}

/// In an array, anything that is not a literal is a Symbol, and `at:put:` is a single one.
Constant takeBareSymbol(TokenStream& tokens) {
    Constant result = symbol(tokens.take().text);
    while (result.text.ends_with(':') && tokens.current().offset == tokens.takenEnd() &&
           (tokens.at(TokenKind::Keyword) || tokens.at(TokenKind::Name))) {
        result.text += tokens.take().text;
    }
    return result;
}

Constant takeArray(TokenStream& tokens) {
    const TokenStream::Nesting nesting(tokens);
    const Token opening = tokens.take();
    Constant array{.kind = Array};
    while (!tokens.at(TokenKind::CloseParenthesis) && !tokens.at(TokenKind::End)) {
        array.elements.push_back(takeArrayElement(tokens));
    }
    tokens.close(opening, TokenKind::CloseParenthesis);
    return array;
}

Constant takePragmaArgument(TokenStream& tokens) {
    if (auto literal = acceptLiteral(tokens)) return std::move(*literal);
    return symbol(tokens.expect(TokenKind::Name, "a literal as the pragma's argument").text);
}

}  // namespace

std::optional<Constant> acceptLiteral(TokenStream& tokens) {
    switch (tokens.current().kind) {
        case TokenKind::Number: return takeNumber(tokens);
        case TokenKind::Symbol: return takeSymbol(tokens);
        case TokenKind::OpenArray: return takeArray(tokens);
        case TokenKind::OpenByteArray: return takeByteArray(tokens);
        case TokenKind::String:
            return Constant{.kind = String,
                            .text = stringContents(tokens.take().text, tokens.dialect())};
        case TokenKind::Character: return takeCharacter(tokens);
        default: break;
    }
    if (atNegativeNumber(tokens)) return takeNumber(tokens);
    if (tokens.accept("nil")) return Constant{.kind = Nil};
    if (tokens.accept("true")) return Constant{.kind = True};
    if (tokens.accept("false")) return Constant{.kind = False};
    return std::nullopt;
}

Constant takeArrayElement(TokenStream& tokens) {
    if (tokens.at(TokenKind::OpenParenthesis)) return takeArray(tokens);
    if (auto literal = acceptLiteral(tokens)) return std::move(*literal);
    return takeBareSymbol(tokens);
}

std::optional<Pragma> acceptPragma(TokenStream& tokens) {
    if (!tokens.accept("<")) return std::nullopt;
    Pragma pragma;
    while (tokens.at(TokenKind::Keyword)) {
        pragma.selector += tokens.take().text;
        pragma.arguments.push_back(takePragmaArgument(tokens));
    }
    if (pragma.selector.empty()) {
        pragma.selector = tokens.expect(TokenKind::Name, "the pragma's selector").text;
    }
    if (!tokens.acceptPrefix(">")) tokens.failExpecting("'>' to end the pragma");
    return pragma;
}

}  // namespace spyglass
