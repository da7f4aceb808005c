// One walk over the tree, in the order that the code runs.
//
// A closure copies the variables that it captures, so one that can change afterwards lives in a
// box. That is one assigned inside a real block, or later than a capture, or in a loop that comes
// round to a capture again without passing the declaration.
#include "compiler/analysis/scopes.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <unordered_map>
#include <utility>

#include "compiler/analysis/inlining.h"
#include "compiler/compiler.h"
#include "compiler/limits.h"

namespace spyglass {
namespace {

using Kind = Node::Kind;

/// Not reserved, because code older than this pseudo-variable uses the name for temporaries.
constexpr std::string_view kThisProcess = "thisProcess";

std::atomic<bool> isForDebugger = false;
thread_local bool isOrdinary = false;

class ScopeAnalyzer {
public:
    ScopeAnalyzer(const SourceFile& file, Tree& tree, bool isScript)
        : file_(file), tree_(tree), isScript_(isScript) {}

    std::vector<std::string> run(Node& body) && {
        visitFunction(body);
        return std::move(assignedNames_);
    }

private:
    /// What is known about a variable at this point of the walk.
    struct Binding {
        Variable* variable = nullptr;
        std::size_t loopDepth = 0;
        const Node* assigningLoop = nullptr;

        /// It surely has a value for as long as this block is being walked.
        std::optional<std::size_t> assigningBlock;
    };

    void visit(Node& node) {
        tree_.hook().offer();
        if (++depth_ > kMaxTreeDepth) {
            fail(node, "this expression is too deeply nested; move a part of it to a variable");
        }
        switch (node.kind) {
            case Kind::Literal:
            case Kind::IsTracing: break;
            case Kind::Self:
            case Kind::Super: needSelf(); break;
            case Kind::Name: visitName(node); break;
            case Kind::Assignment: visitAssignment(node); break;
            case Kind::Return: visitReturn(node); break;
            case Kind::Send: visitSend(node); break;
            case Kind::Block: visitFunction(node); break;
            case Kind::Cascade:
            case Kind::Chain:
                node.variable->owner = scope_;
                visitOperands(node);
                break;
            case Kind::Brace: visitOperands(node); break;
        }
        --depth_;
    }

    void visitOperands(Node& node) {
        if (node.operand != nullptr) visit(*node.operand);
        for (Node* child : node.children) {
            visit(*child);
        }
    }

    void visitFunction(Node& block) {
        if (block.arguments.size() > kMaxArguments) {
            fail(block,
                 fmt::format("a method or a block can have at most {} arguments", kMaxArguments));
        }
        scope_ = block.scope = &tree_.addScope(scope_);
        if (method_ == nullptr) method_ = scope_;
        scope_->keepsVariables = isForDebugger_;
        if (isForDebugger_ && !isScript_) needSelf();
        visitBody(block);
        scope_ = scope_->outer;
    }

    void visitBody(Node& block) {
        const std::size_t outerBlock = std::exchange(block_, isOpen_.size());
        isOpen_.push_back(true);
        for (const auto* variables : {&block.arguments, &block.temporaries}) {
            for (Variable* variable : *variables) {
                variable->owner = scope_;
                variable->needsNil = isForDebugger_ && !variable->isArgument;
                bindings_[variable->name].push_back({variable, loops_.size()});
            }
        }
        visitOperands(block);
        for (const auto* variables : {&block.arguments, &block.temporaries}) {
            for (const Variable* variable : *variables) {
                bindings_[variable->name].pop_back();
            }
        }
        isOpen_[block_] = false;
        block_ = outerBlock;
    }

    void visitSend(Node& send) {
        send.inlined = inliningOf(send);
        switch (send.inlined) {
            case Inlined::No: visitOperands(send); break;
            case Inlined::While:
            case Inlined::Repeat:
                loops_.push_back(&send);
                visitBody(*send.operand);
                if (!send.children.empty()) visitBody(*send.children[0]);
                loops_.pop_back();
                break;
            case Inlined::Count:
                visit(*send.operand);
                if (send.children.size() > 1) visit(*send.children[0]);
                loops_.push_back(&send);
                visitBody(*send.children.back());
                loops_.pop_back();
                break;
            default:
                visit(*send.operand);
                for (Node* branch : send.children) {
                    visitBody(*branch);
                }
        }
    }

    void visitName(Node& node) {
        if (node.variable != nullptr) return;
        if (const Binding* binding = bind(node)) {
            binding->variable->isRead = true;
            binding->variable->needsNil |= !hasValue(*binding);
        } else if (node.name == kThisProcess) {
            node.kind = Kind::Send;
            node.name = "currentProcess";
            node.operand = &tree_.add(Kind::Literal, node.position);
        }
    }

    void visitAssignment(Node& node) {
        visit(*node.operand);
        Binding* binding = bind(node);
        if (binding == nullptr) {
            if (node.name == kThisProcess) fail(node, "cannot assign to 'thisProcess'");
            assignedNames_.push_back(node.name);
            return;
        }
        Variable& variable = *binding->variable;
        if (variable.isArgument) {
            fail(node, fmt::format("cannot assign to the argument '{}'; copy it to a temporary",
                                   node.name));
        }
        variable.assignments.push_back(node.end);
        variable.isBoxed |= variable.isCaptured;
        binding->assigningLoop = outermostLoopWithin(*binding);
        if (!hasValue(*binding)) binding->assigningBlock = block_;
    }

    void visitReturn(Node& node) {
        visit(*node.operand);
        if (scope_ == method_) return;
        if (method_->home == nullptr) method_->home = &tree_.addVariable({.owner = method_});
        capture(*method_->home, node);
    }

    /// Null for a free name.
    Binding* bind(Node& node) {
        const auto found = bindings_.find(node.name);
        if (found == bindings_.end() || found->second.empty()) {
            if (!isScript_ && node.name != kThisProcess) needSelf();
            return nullptr;
        }
        Binding& binding = found->second.back();
        node.variable = binding.variable;
        if (binding.variable->owner != scope_) {
            capture(*binding.variable, node);
            binding.variable->isCaptured = true;
            binding.variable->isBoxed |= isForDebugger_ && !binding.variable->isArgument;
            const Node* loop = outermostLoopWithin(binding);
            binding.variable->isBoxed |= loop != nullptr && loop == binding.assigningLoop;
        }
        return &binding;
    }

    void capture(const Variable& variable, const Node& use) {
        for (FunctionScope* scope = scope_; scope != variable.owner; scope = scope->outer) {
            if (std::ranges::find(scope->captures, &variable) != scope->captures.end()) return;
            if (scope->captures.size() == kMaxCaptures) {
                fail(use, fmt::format("a block can use at most {} outer variables", kMaxCaptures));
            }
            scope->captures.push_back(&variable);
        }
    }

    void needSelf() {
        for (FunctionScope* scope = scope_; scope != nullptr; scope = scope->outer) {
            if (std::exchange(scope->needsSelf, true)) return;
        }
    }

    [[nodiscard]] bool hasValue(const Binding& binding) const {
        return binding.variable->isArgument ||
               (binding.assigningBlock && isOpen_[*binding.assigningBlock]);
    }

    [[nodiscard]] const Node* outermostLoopWithin(const Binding& binding) const {
        return binding.loopDepth < loops_.size() ? loops_[binding.loopDepth] : nullptr;
    }

    [[noreturn]] void fail(const Node& node, std::string_view message) const {
        throw CompileError(file_, node.position, message);
    }

    const SourceFile& file_;
    Tree& tree_;
    bool isScript_;
    bool isForDebugger_ = isForDebugger && !isOrdinary;

    FunctionScope* method_ = nullptr;
    FunctionScope* scope_ = nullptr;
    std::unordered_map<std::string_view, std::vector<Binding>> bindings_;  ///< Innermost last.
    std::vector<const Node*> loops_;
    std::vector<bool> isOpen_;  ///< For each block so far, inlined or not.
    std::size_t block_ = 0;
    unsigned depth_ = 0;
    std::vector<std::string> assignedNames_;
};

}  // namespace

void compileForDebugger() {
    isForDebugger = true;
}

OrdinaryCompilation::OrdinaryCompilation() {
    isOrdinary = true;
}

OrdinaryCompilation::~OrdinaryCompilation() {
    isOrdinary = false;
}

std::vector<std::string> analyzeScopes(const SourceFile& file, Tree& tree,
                                       const MethodSyntax& method) {
    return ScopeAnalyzer(file, tree, method.selector.empty()).run(*method.body);
}

}  // namespace spyglass
