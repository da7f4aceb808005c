// One walk in the order of the blocks. Each value has a list of the nodes that took it as their
// first input, in which a later node looks for its equal, or for a test that decides it.
#include <algorithm>
#include <deque>
#include <utility>

#include "vm/jit/passes/passes.h"

namespace spyglass::jit {
namespace {

bool askTheSame(const Node* one, const Node* other) {
    const bool haveSameNumber = one->test == Test::HasType && other->test == Test::HasType
                                    ? one->typeTest().wanted() == other->typeTest().wanted()
                                    : one->number == other->number;
    if (one->test != other->test || !haveSameNumber || one->inputs.size() != other->inputs.size()) {
        return false;
    }
    return one->inputs.size() < 2 || one->input(1) == other->input(1);
}

class Simplifier {
public:
    explicit Simplifier(Graph& graph) : graph_(graph) {}

    void visit(Block* block) {
        block_ = block;
        if (block->predecessors.size() == 1 && block->dominator->last()->is(Op::Branch)) {
            Node* anchor = graph_.make(Op::Known);
            anchor->block = block;
            note(block->dominator->last(), anchor, block == block->dominator->targets[0]);
        }
        std::erase_if(block->nodes, [&](Node* each) {
            each->forEachInput([](const Node* /*input*/) {});
            each->replacement = each->inputs.empty() ? nullptr : replacementFor(each);
            return each->replacement != nullptr;
        });
    }

private:
    struct Use {
        Node* node;
        Node* anchor;  ///< It is known below this.
        bool holds;    ///< For a test.
        const Use* earlier;
    };

    struct Knowledge {
        Type type;
        Node* anchor;
    };

    const Use*& usesOf(const Node* value) {
        if (value->id >= lastUses_.size()) lastUses_.resize(graph_.nodeCount());
        return lastUses_[value->id];
    }

    void note(Node* node, Node* anchor, bool holds) {
        const Use*& last = usesOf(node->input(0));
        last = &uses_.emplace_back(Use{node, anchor, holds, last});
    }

    const Use* findAbove(const Node* value, const auto& matches) {
        const Use* each = usesOf(value);
        while (each != nullptr && !(matches(*each) && each->anchor->block->dominates(block_))) {
            each = each->earlier;
        }
        return each;
    }

    Knowledge knowledgeOf(Node* value) {
        if (value->type != kUnknown) return {value->type, value};
        const Use* proof = findAbove(value, [](const Use& each) {
            return each.node->is(Op::Unbox) || (each.node->test == Test::HasType && each.holds);
        });
        if (proof == nullptr) return {kUnknown, value};
        const Node* node = proof->node;
        return {node->is(Op::Unbox) ? kFloat : node->typeTest().wanted(), proof->anchor};
    }

    /// Null if the node stays, though it may have been changed.
    Node* replacementFor(Node* node) {
        if (node->test != Test::None && !node->is(Op::CheckHeader)) {
            if (Node* known = decide(node)) return known;
        } else if (Node* simpler = fold(node)) {
            return simpler;
        }
        if (!node->has(Movable)) return nullptr;
        const Use* equal = findAbove(node->input(0), [&](const Use& each) {
            return each.node->op == node->op && askTheSame(each.node, node);
        });
        if (equal != nullptr) return equal->node;
        // A Compare says nothing about its answer.
        if (!node->is(Op::Compare)) note(node, node, true);
        return nullptr;
    }

    Node* decide(Node* node) {
        if (node->is(Op::Branch)) branchOnComparison(node);
        const Knowledge first = knowledgeOf(node->input(0));
        const Type last = node->inputs.size() > 1 ? knowledgeOf(node->input(1)).type : first.type;
        std::optional<bool> outcome =
            outcomeOf(node->test, node->number, node->inputs, {first.type, last});
        Node* anchor = first.anchor;
        const auto isSame = [&](const Use& each) { return askTheSame(each.node, node); };
        if (const Use* earlier = outcome ? nullptr : findAbove(node->input(0), isSame)) {
            outcome = earlier->holds;
            anchor = earlier->anchor;
        }
        if (node->test == Test::Within && node->input(0)->sureLimit() == node->input(1))
            outcome = true;
        if (!outcome) return nullptr;
        if (node->is(Op::Compare)) return graph_.immediate(Value::boolean(*outcome));
        if (node->is(Op::Check)) return *outcome ? anchor : nullptr;
        block_->targets = {block_->targets[*outcome ? 0 : 1], nullptr};
        node->op = Op::Jump;
        node->test = Test::None;
        node->inputs = {};
        return nullptr;
    }

    void branchOnComparison(Node* branch) {
        const Node* comparison = branch->input(0);
        if (branch->test != Test::Same || !comparison->is(Op::Compare)) return;
        const Node* truth = branch->input(1);
        if (!truth->is(Op::Constant) || !truth->value().isBoolean()) return;
        if (truth->value().isFalse()) std::swap(block_->targets[0], block_->targets[1]);
        branch->test = comparison->test;
        branch->inputs[0] = comparison->input(0);
        branch->inputs[1] = comparison->input(1);
    }

    Node* fold(Node* node) {
        Node* first = node->input(0);
        const auto word = static_cast<std::size_t>(node->number);
        switch (node->op) {
            case Op::Unbox:
            case Op::ToRaw:
            case Op::IntegerToRaw: return foldConversion(node);
            case Op::CodePoint: return first->is(Op::MakeCharacter) ? first->input(0) : nullptr;
            case Op::LoadFixed:
                return first->is(Op::Allocate) && word < first->inputs.size() ? first->input(word)
                                                                              : nullptr;
            case Op::LoadElement: fixIndex(node); return nullptr;
            case Op::Store:
            case Op::StoreElement:
                node->needsBarrier &= mayBeInHeap(knowledgeOf(node->inputs.back()).type);
                if (node->is(Op::StoreElement)) fixIndex(node);
                return nullptr;
            default:
                return node->op >= Op::Add && node->op <= Op::BitXor ? foldArithmetic(node)
                                                                     : nullptr;
        }
    }

    Node* foldArithmetic(Node* node) {
        const bool commutes = node->is(Op::Add) || node->is(Op::Multiply) || node->op >= Op::BitAnd;
        if (commutes && node->input(0)->isConstant()) std::swap(node->inputs[0], node->inputs[1]);
        const Node* left = node->input(0);
        const std::optional<std::int64_t> right = node->input(1)->integer();
        if (!right) return nullptr;
        if (const auto known = left->isConstant()
                                   ? foldIntegers(node->op, left->value(), Value::integer(*right))
                                   : std::nullopt) {
            return graph_.immediate(*known);
        }
        const bool isSum = node->is(Op::Add) || node->is(Op::Subtract);
        if (left->type == kInteger &&
            (isSum ? *right == 0 : node->is(Op::Multiply) && *right == 1)) {
            return node->input(0);
        }
        if (node->op >= Op::FloorDivide && node->op <= Op::Remainder && *right > 0)
            node->state = nullptr;
        return nullptr;
    }

    Node* foldConversion(Node* node) {
        Node* value = node->input(0);
        const Knowledge known = knowledgeOf(value);
        if (value->is(Op::Box) && !node->is(Op::IntegerToRaw)) return value->input(0);
        if (node->is(Op::ToRaw) && known.type == kFloat) node->op = Op::Unbox;
        if (node->is(Op::ToRaw) && known.type == kInteger) {
            node->op = Op::IntegerToRaw;
            node->anchor = known.anchor;
        }
        if (node->is(Op::Unbox) && value->isConstant() && value->value().isImmediateFloat()) {
            return graph_.raw(value->value().asImmediateFloat());
        }
        const std::optional<std::int64_t> integer = value->integer();
        const bool isExact =
            node->is(Op::IntegerToRaw) && integer && std::in_range<std::int32_t>(*integer);
        return isExact ? graph_.raw(static_cast<double>(*integer)) : nullptr;
    }

    /// An element of a new Array, at a constant index, is one of its words.
    static void fixIndex(Node* access) {
        const Node* array = access->input(0);
        const std::optional<std::int64_t> index = access->input(1)->integer();
        if (!array->is(Op::Allocate) || access->width != Width::Value || !index || *index < 1 ||
            std::cmp_greater_equal(*index + access->number, array->inputs.size())) {
            return;
        }
        access->number += *index;
        access->op = access->is(Op::LoadElement) ? Op::Load : Op::Store;
        access->inputs[1] = access->inputs.back();
        access->inputs = access->inputs.first(access->inputs.size() - 1);
    }

    Graph& graph_;
    Block* block_ = nullptr;
    std::deque<Use> uses_;
    std::vector<const Use*> lastUses_;
};

}  // namespace

void simplify(Graph& graph) {
    Simplifier simplifier(graph);
    for (Block* block : graph.blocks) {
        simplifier.visit(block);
    }
    prune(graph);
}

}  // namespace spyglass::jit
