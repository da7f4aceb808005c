// The syntax tree. The parser builds it, scope analysis annotates it, and code generation reads it.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/yield_hook.h"
#include "vm/bytecode/definitions.h"

namespace spyglass {

struct FunctionScope;

/// An argument, a temporary, or a value that the compiler itself keeps.
struct Variable {
    std::string_view name;
    SourcePosition position;
    bool isArgument = false;

    // What scope analysis finds.
    const FunctionScope* owner = nullptr;
    bool isBoxed = false;
    bool isCaptured = false;
    bool isRead = false;
    bool needsNil = false;                   ///< It may be read before it is assigned.
    std::vector<std::uint32_t> assignments;  ///< Where each ends in the source, ascending.

    /// Where code generation keeps it, in the function that declares it.
    Register place = 0;
};

/// What a method, a script or a block that is not inlined needs from its surroundings.
struct FunctionScope {
    FunctionScope* outer = nullptr;
    std::vector<const Variable*> captures;
    bool needsSelf = false;
    bool keepsVariables = false;
    const Variable* home = nullptr;  ///< The token that a `^` in a real block returns through.
};

/// The messages that become jumps when their blocks are written in place.
enum class Inlined : std::uint8_t { No, Conditional, And, Or, NilTest, While, Repeat, Count };

struct Node {
    enum class Kind : std::uint8_t {
        Literal,  ///< `constant`
        Self,
        Super,
        Name,        ///< `name`; `variable` unless it is free
        Assignment,  ///< as a Name, and `operand`
        Return,      ///< `operand`
        Send,        ///< `name` is the selector, `operand` the receiver, `children` the arguments
        Cascade,     ///< `children` are sends that start from `variable`, which holds `operand`
        Chain,       ///< each of `children` starts from `variable`, which holds the one before
        Brace,       ///< `children`
        Block,       ///< `arguments`, `temporaries`, and statements in `children`; also a method
        IsTracing    ///< `constant` is what it answers while a tracer listens
    };

    Kind kind = Kind::Literal;
    Inlined inlined = Inlined::No;
    SourcePosition position;
    std::uint32_t end = 0;  ///< The offset just after its text.

    std::string name;
    Constant constant;
    Variable* variable = nullptr;
    Node* operand = nullptr;
    std::vector<Node*> children;
    std::vector<Variable*> arguments;
    std::vector<Variable*> temporaries;
    FunctionScope* scope = nullptr;

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool is(Constant::Kind other) const {
        return kind == Kind::Literal && constant.kind == other;
    }
};

/// Owns the parts side by side, so that freeing a deep tree does not recurse.
class Tree {
public:
    explicit Tree(YieldHook hook = {}) : hook_(hook) {}

    /// For the passes that walk the tree.
    [[nodiscard]] YieldHook hook() const { return hook_; }

    Node& add(Node::Kind kind, SourcePosition position) {
        return nodes_.emplace_back(Node{.kind = kind, .position = position});
    }
    Variable& addVariable(Variable variable = {}) {
        return variables_.emplace_back(std::move(variable));
    }
    FunctionScope& addScope(FunctionScope* outer) {
        return scopes_.emplace_back(FunctionScope{.outer = outer});
    }

private:
    YieldHook hook_;
    std::deque<Node> nodes_;
    std::deque<Variable> variables_;
    std::deque<FunctionScope> scopes_;
};

struct MethodSyntax {
    std::string selector;  ///< Empty for a script.
    std::vector<Pragma> pragmas;
    Node* body = nullptr;  ///< A Block.
    std::uint32_t start = 0;
    std::uint32_t end = 0;
};

}  // namespace spyglass
