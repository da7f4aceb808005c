#include "compiler/syntax/parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "compiler/syntax/literals.h"

namespace spyglass {
namespace {

using Kind = Node::Kind;

/// A run of messages makes a tree as deep as it is long, so a longer one is cut into a Chain.
constexpr unsigned kLongestRun = 32;

}  // namespace

bool isReservedName(std::string_view name) {
    constexpr std::array<std::string_view, 6> kNames{"self", "super", "nil",
                                                     "true", "false", "thisContext"};
    return std::ranges::find(kNames, name) != kNames.end();
}

MethodSyntax Parser::method(MethodForm form) {
    MethodSyntax method{.start = tokens_.current().offset};
    Node& body = tree_.add(Kind::Block, tokens_.current().position);
    method.body = &body;
    pattern(method);

    const Token opening = tokens_.current();
    if (form == MethodForm::Bracketed) {
        tokens_.expect(TokenKind::OpenBracket, "'[' to start the method's body");
    }
    pragmas(method);
    for (Variable* temporary : temporaries()) {
        body.temporaries.push_back(temporary);
    }
    pragmas(method);

    std::vector<Variable*> all = body.arguments;
    all.insert(all.end(), body.temporaries.begin(), body.temporaries.end());
    checkDistinct(all);

    statements(body.children);
    if (form == MethodForm::Bracketed) {
        tokens_.close(opening, TokenKind::CloseBracket, "a period");
    } else {
        tokens_.expect(TokenKind::End, "a period or the end of the method");
    }
    method.end = finished(body).end;
    return method;
}

Node& Parser::doIt() {
    Node& node = tree_.add(Kind::Block, tokens_.current().position);
    node.temporaries = temporaries();
    checkDistinct(node.temporaries);
    statements(node.children);
    tokens_.expect(TokenKind::End, "a period to end the statement");
    return finished(node);
}

void Parser::pattern(MethodSyntax& method) {
    std::vector<Variable*>& arguments = method.body->arguments;
    if (tokens_.at(TokenKind::Operator)) {
        method.selector = tokens_.take().text;
        arguments.push_back(&declaration(true));
    } else if (tokens_.at(TokenKind::Keyword)) {
        while (tokens_.at(TokenKind::Keyword)) {
            method.selector += tokens_.take().text;
            arguments.push_back(&declaration(true));
        }
    } else {
        method.selector = tokens_.expect(TokenKind::Name, "a method's selector").text;
    }
}

void Parser::pragmas(MethodSyntax& method) {
    const SourcePosition position = tokens_.current().position;
    while (auto pragma = acceptPragma(tokens_)) {
        const Pragma& kept = method.pragmas.emplace_back(std::move(*pragma));
        if (kept.selector.starts_with("primitive:") && kept.selector.ends_with(":error:")) {
            // The name must outlive the pragma, so it is taken from a node of the tree.
            const Node& code = literal(kept.arguments.back(), position);
            method.body->temporaries.push_back(&tree_.addVariable(
                {.name = code.constant.text, .position = position, .isRead = true}));
        }
    }
}

std::vector<Variable*> Parser::temporaries() {
    std::vector<Variable*> variables;
    if (!tokens_.acceptPrefix("|")) return variables;
    while (tokens_.at(TokenKind::Name)) {
        variables.push_back(&declaration(false));
    }
    if (!tokens_.acceptPrefix("|")) tokens_.failExpecting("a variable's name or '|'");
    return variables;
}

Variable& Parser::declaration(bool isArgument) {
    const Token token = tokens_.expect(TokenKind::Name, "an argument's name");
    if (isReservedName(token.text)) {
        tokens_.fail(token.position,
                     fmt::format("'{}' is reserved, so it cannot name a variable", token.text));
    }
    return tree_.addVariable({token.text, token.position, isArgument});
}

void Parser::checkDistinct(const std::vector<Variable*>& variables) {
    if (tokens_.dialect().allowsDuplicateNames) return;
    std::unordered_set<std::string_view> seen;
    for (const Variable* variable : variables) {
        if (!seen.insert(variable->name).second) {
            tokens_.fail(variable->position, fmt::format("'{}' is declared twice", variable->name));
        }
    }
}

void Parser::statements(std::vector<Node*>& into) {
    for (bool separated = true;; separated = false) {
        while (tokens_.accept(TokenKind::Period)) {
            separated = true;
        }
        if (!separated || tokens_.at(TokenKind::End) || tokens_.at(TokenKind::CloseBracket) ||
            tokens_.at(TokenKind::CloseBrace)) {
            return;
        }
        into.push_back(&statement());
    }
}

Node& Parser::statement() {
    if (!tokens_.at(TokenKind::Caret)) return expression();
    Node& node = tree_.add(Kind::Return, tokens_.take().position);
    node.operand = &expression();
    return finished(node);
}

Node& Parser::expression() {
    if (tokens_.at(TokenKind::Name) && tokens_.peek().is(TokenKind::Assign)) return assignment();
    Node& receiver = primary();
    Node& node = messages(receiver, Precedence::Keyword);
    if (!tokens_.at(TokenKind::Semicolon)) return node;
    if (&node == &receiver) {
        tokens_.fail(tokens_.current().position, "a cascade needs a message before its first ';'");
    }
    return cascade(node);
}

Node& Parser::assignment() {
    const TokenStream::Nesting nesting(tokens_);
    const Token target = tokens_.take();
    if (isReservedName(target.text)) {
        tokens_.fail(target.position, fmt::format("cannot assign to '{}'", target.text));
    }
    tokens_.take();
    Node& node = tree_.add(Kind::Assignment, target.position);
    node.name = target.text;
    node.operand = &expression();
    return finished(node);
}

Node& Parser::cascade(Node& firstSend) {
    Node& node = tree_.add(Kind::Cascade, firstSend.position);
    node.variable = &tree_.addVariable();
    node.operand = firstSend.operand;
    Node& receiver =
        node.operand->is(Kind::Super) ? *node.operand : reference(*node.variable, node.position);
    firstSend.operand = &receiver;
    node.children.push_back(&firstSend);
    while (tokens_.accept(TokenKind::Semicolon)) {
        if (!atMessage(Precedence::Keyword)) tokens_.failExpecting("a message after ';'");
        node.children.push_back(&messages(receiver, Precedence::Keyword));
    }
    return finished(node);
}

Node& Parser::messages(Node& receiver, Precedence loosest) {
    Node* result = &receiver;
    Node* chain = nullptr;
    Node* firstOfRun = nullptr;
    for (unsigned count = 1; atMessage(loosest); ++count) {
        if (count % kLongestRun != 0) {
            result = &message(*result);
            continue;
        }
        if (chain == nullptr) {
            chain = &tree_.add(Kind::Chain, receiver.position);
            chain->variable = &tree_.addVariable();
        }
        finished(*chain).children.push_back(result);
        result = firstOfRun = &message(reference(*chain->variable, chain->position));
    }
    if (firstOfRun != nullptr) firstOfRun->operand = chain;
    return *result;
}

bool Parser::atMessage(Precedence loosest) const {
    return tokens_.at(TokenKind::Name) ||
           (loosest >= Precedence::Binary && tokens_.at(TokenKind::Operator)) ||
           (loosest >= Precedence::Keyword && tokens_.at(TokenKind::Keyword));
}

/// An argument takes every message that binds tighter, so the next one here never does.
Node& Parser::message(Node& receiver) {
    Node& node = send(receiver, "", tokens_.current().position);
    if (tokens_.at(TokenKind::Name)) {
        const Token selector = tokens_.take();
        if (tokens_.at(TokenKind::Assign)) {
            tokens_.fail(
                selector.position,
                fmt::format("expected a period before the assignment to '{}'", selector.text));
        }
        node.name = selector.text;
    } else if (tokens_.at(TokenKind::Operator)) {
        node.name = tokens_.take().text;
        node.children.push_back(&messages(primary(), Precedence::Unary));
    } else {
        while (tokens_.at(TokenKind::Keyword)) {
            node.name += tokens_.take().text;
            node.children.push_back(&messages(primary(), Precedence::Binary));
        }
    }
    if (node.children.size() > kMaxArguments) {
        tokens_.fail(node.position,
                     fmt::format("a message can have at most {} arguments", kMaxArguments));
    }
    return finished(node);
}

Node& Parser::primary() {
    const SourcePosition position = tokens_.current().position;
    if (auto constant = acceptLiteral(tokens_)) return literal(std::move(*constant), position);
    switch (tokens_.current().kind) {
        case TokenKind::Name: return name();
        case TokenKind::OpenParenthesis: return parenthesized();
        case TokenKind::OpenBracket: return block();
        case TokenKind::OpenBrace: return brace();
        default: tokens_.failExpecting("an expression");
    }
}

Node& Parser::name() {
    const Token token = tokens_.take();
    const SourcePosition position = token.position;
    if (token.is("self")) return finished(tree_.add(Kind::Self, position));
    if (token.is("super")) return finished(tree_.add(Kind::Super, position));
    if (token.is("thisContext")) return send(literal({}, position), "currentContext", position);
    if (tokens_.at(TokenKind::OpenParenthesis) && tokens_.current().offset == token.end()) {
        return tracingCall(token);
    }
    Node& node = tree_.add(Kind::Name, position);
    node.name = token.text;
    return finished(node);
}

Node& Parser::tracingCall(const Token& function) {
    if (function.is("dtrace")) return send(parenthesized(), "dtrace", function.position);
    if (!function.is("is_dtrace_on") && !function.is("is_dtrace_off")) {
        tokens_.fail(function.position,
                     fmt::format("'{}' cannot be called with parentheses: only dtrace(), "
                                 "is_dtrace_on() and is_dtrace_off() can",
                                 function.text));
    }
    tokens_.close(tokens_.take(), TokenKind::CloseParenthesis);
    Node& node = tree_.add(Kind::IsTracing, function.position);
    node.constant.kind = function.is("is_dtrace_on") ? Constant::Kind::True : Constant::Kind::False;
    return finished(node);
}

Node& Parser::parenthesized() {
    const TokenStream::Nesting nesting(tokens_);
    const Token opening = tokens_.take();
    Node& node = expression();
    tokens_.close(opening, TokenKind::CloseParenthesis);
    return node;
}

Node& Parser::block() {
    const TokenStream::Nesting nesting(tokens_);
    const Token opening = tokens_.take();
    Node& node = tree_.add(Kind::Block, opening.position);
    while (tokens_.accept(TokenKind::Colon)) {
        node.arguments.push_back(&declaration(true));
    }
    if (!node.arguments.empty() && !tokens_.at(TokenKind::CloseBracket) &&
        !tokens_.acceptPrefix("|")) {
        tokens_.failExpecting("'|' after the block's arguments");
    }
    node.temporaries = temporaries();
    checkDistinct(node.arguments);
    checkDistinct(node.temporaries);
    statements(node.children);
    tokens_.close(opening, TokenKind::CloseBracket, "a period");
    return finished(node);
}

Node& Parser::brace() {
    const TokenStream::Nesting nesting(tokens_);
    const Token opening = tokens_.take();
    Node& node = tree_.add(Kind::Brace, opening.position);
    statements(node.children);
    tokens_.close(opening, TokenKind::CloseBrace, "a period");
    return finished(node);
}

Node& Parser::literal(Constant constant, SourcePosition position) {
    Node& node = tree_.add(Kind::Literal, position);
    node.constant = std::move(constant);
    return finished(node);
}

Node& Parser::send(Node& receiver, std::string selector, SourcePosition position) {
    Node& node = tree_.add(Kind::Send, position);
    node.operand = &receiver;
    node.name = std::move(selector);
    return finished(node);
}

Node& Parser::reference(Variable& variable, SourcePosition position) {
    Node& node = tree_.add(Kind::Name, position);
    node.variable = &variable;
    return finished(node);
}

Node& Parser::finished(Node& node) {
    node.end = tokens_.takenEnd();
    return node;
}

}  // namespace spyglass
