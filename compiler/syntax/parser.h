// Smalltalk's grammar, by recursive descent. The readers parse what stands round the methods.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/syntax/token_stream.h"
#include "compiler/syntax/tree.h"

namespace spyglass {

enum class MethodForm : std::uint8_t {
    Bare,      ///< The body runs to the end of the text.
    Bracketed  ///< The body stands between `[` and `]`.
};

class Parser {
public:
    Parser(TokenStream& tokens, Tree& tree) : tokens_(tokens), tree_(tree) {}

    MethodSyntax method(MethodForm form);
    Node& statement();
    Node& expression();
    Node& primary();

    /// Temporaries and statements up to the end of the text, as a Block.
    Node& doIt();

    /// Takes `| a b |`, if that stands next.
    std::vector<Variable*> temporaries();

    Node& literal(Constant constant, SourcePosition position);
    Node& send(Node& receiver, std::string selector, SourcePosition position);

private:
    enum class Precedence : std::uint8_t { Unary, Binary, Keyword };

    void pattern(MethodSyntax& method);
    void pragmas(MethodSyntax& method);
    void statements(std::vector<Node*>& into);
    Variable& declaration(bool isArgument);
    void checkDistinct(const std::vector<Variable*>& variables);

    Node& assignment();
    Node& cascade(Node& firstSend);
    Node& messages(Node& receiver, Precedence loosest);
    [[nodiscard]] bool atMessage(Precedence loosest) const;
    Node& message(Node& receiver);
    Node& name();
    Node& tracingCall(const Token& function);
    Node& parenthesized();
    Node& block();
    Node& brace();
    Node& reference(Variable& variable, SourcePosition position);
    Node& finished(Node& node);

    TokenStream& tokens_;
    Tree& tree_;
};

/// Whether the name is `self`, `nil` or one of their kin.
bool isReservedName(std::string_view name);

}  // namespace spyglass
