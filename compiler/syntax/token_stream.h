#pragma once

#include <cstdint>
#include <string_view>

#include "compiler/syntax/lexer.h"

namespace spyglass {

/// The parser's and the readers' view of the lexer: a current token, look-ahead, and errors.
class TokenStream {
public:
    /// Counts one level of nesting for as long as it lives.
    class Nesting {
    public:
        explicit Nesting(TokenStream& tokens);
        ~Nesting() { --tokens_.nesting_; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

    private:
        TokenStream& tokens_;
    };

    explicit TokenStream(const SourcePointer& file, Dialect dialect = {}, YieldHook hook = {})
        : TokenStream(file, {file->text()}, dialect, hook) {}
    TokenStream(SourcePointer file, SourceRange range, Dialect dialect = {}, YieldHook hook = {});

    [[nodiscard]] const SourcePointer& file() const { return file_; }
    [[nodiscard]] Dialect dialect() const { return dialect_; }
    [[nodiscard]] YieldHook hook() const { return hook_; }
    [[nodiscard]] const Token& current() const { return current_; }
    [[nodiscard]] Token peek(unsigned distance = 1) const;

    /// The offset just after the last token taken.
    [[nodiscard]] std::uint32_t takenEnd() const { return takenEnd_; }

    /// These take a TokenKind or a spelling.
    [[nodiscard]] bool at(auto wanted) const { return current_.is(wanted); }
    bool accept(auto wanted) {
        if (!at(wanted)) return false;
        take();
        return true;
    }
    Token expect(auto wanted, std::string_view description) {
        if (!at(wanted)) failExpecting(description);
        return take();
    }

    Token take();

    /// Takes a bar or angle brackets, even from the front of a longer operator.
    bool acceptPrefix(std::string_view prefix);

    /// Takes the bracket that closes `opening`. `alternative` is what else could have stood here.
    void close(const Token& opening, TokenKind closing, std::string_view alternative = {});

    [[noreturn]] void fail(SourcePosition position, std::string_view message) const;
    [[noreturn]] void failExpecting(std::string_view description) const;

private:
    SourcePointer file_;
    Dialect dialect_;
    YieldHook hook_;
    Lexer lexer_;
    Token current_;
    std::uint32_t takenEnd_ = 0;
    SourcePosition afterTaken_;
    unsigned nesting_ = 0;
};

}  // namespace spyglass
