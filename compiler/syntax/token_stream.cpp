#include "compiler/syntax/token_stream.h"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "compiler/limits.h"

namespace spyglass {
namespace {

std::string describe(const Token& token) {
    constexpr std::size_t kLongestQuoted = 60;
    if (token.is(TokenKind::End)) return "the end of the text";
    if (token.is(TokenKind::String)) return "a string";
    if (token.text.size() > kLongestQuoted || token.text.find('\n') != std::string_view::npos) {
        return "something else";
    }
    return fmt::format("'{}'", token.text);
}

char spellingOfClosing(TokenKind kind) {
    if (kind == TokenKind::CloseParenthesis) return ')';
    return kind == TokenKind::CloseBracket ? ']' : '}';
}

}  // namespace

TokenStream::Nesting::Nesting(TokenStream& tokens) : tokens_(tokens) {
    if (tokens.nesting_ == kMaxNesting) {
        tokens.fail(tokens.current_.position,
                    fmt::format("this is nested more than {} levels deep", kMaxNesting));
    }
    ++tokens.nesting_;
}

TokenStream::TokenStream(SourcePointer file, SourceRange range, Dialect dialect, YieldHook hook)
    : file_(std::move(file)),
      dialect_(dialect),
      hook_(hook),
      lexer_(*file_, range, dialect),
      current_(lexer_.next()),
      takenEnd_(current_.offset),
      afterTaken_(range.position) {}

Token TokenStream::peek(unsigned distance) const {
    Lexer ahead = lexer_;
    Token token = current_;
    for (unsigned i = 0; i < distance; ++i) {
        token = ahead.next();
    }
    return token;
}

Token TokenStream::take() {
    hook_.offer();
    takenEnd_ = current_.end();
    afterTaken_ = positionAfter(current_.position, current_.text);
    return std::exchange(current_, lexer_.next());
}

bool TokenStream::acceptPrefix(std::string_view prefix) {
    if (!at(TokenKind::Operator) || !current_.text.starts_with(prefix)) return false;
    lexer_.resumeInside(current_, prefix.size());
    current_.text = current_.text.substr(0, prefix.size());
    take();
    return true;
}

void TokenStream::close(const Token& opening, TokenKind closing, std::string_view alternative) {
    if (accept(closing)) return;
    const char spelling = spellingOfClosing(closing);
    if (at(TokenKind::End)) {
        throw CompileError(*file_, opening.position,
                           fmt::format("this '{}' has no closing '{}'", opening.text, spelling),
                           CompileError::Cause::EndedEarly);
    }
    failExpecting(fmt::format("{}{}'{}' to close the '{}' of line {}", alternative,
                              alternative.empty() ? "" : ", or ", spelling, opening.text,
                              opening.position.line));
}

void TokenStream::fail(SourcePosition position, std::string_view message) const {
    throw CompileError(*file_, position, message);
}

void TokenStream::failExpecting(std::string_view description) const {
    const std::string message =
        fmt::format("expected {}, but found {}", description, describe(current_));
    if (!at(TokenKind::End)) fail(current_.position, message);
    throw CompileError(*file_, afterTaken_, message, CompileError::Cause::EndedEarly);
}

}  // namespace spyglass
