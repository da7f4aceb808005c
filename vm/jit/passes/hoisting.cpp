// Inner loops come first, so a node may leave several in turn.
//
// A check leaves only from a block that every turn runs. A read leaves a loop that does not write
// to that place. Another process might, so the loop's polls make the read again when they resume.
#include <algorithm>

#include "vm/jit/passes/passes.h"

namespace spyglass::jit {
namespace {

/// A Phi may have had its type from the ways into its block, which its replacement knows nothing
/// of.
const Block* blockOfAnchor(const Node* anchor) {
    while (anchor->replacement != nullptr && !anchor->is(Op::Phi)) {
        anchor = anchor->replacement;
    }
    return anchor->block;
}

class Hoister {
public:
    Hoister(Graph& graph, const Loop& loop) : graph_(graph), loop_(loop) {
        for (Block* block :
             std::span(graph.blocks).first(loop.lastIndex + 1).subspan(loop.header->index)) {
            if (!loop.contains(block)) continue;
            blocks_.push_back(block);
            for (Node* each : block->nodes) {
                mayHoistLoads_ &= !each->has(Writes);
                if (each->is(Op::Store) || each->is(Op::StoreElement))
                    stored_.push_back(each->alias);
                if (each->is(Op::Poll)) polls_.push_back(each);
            }
        }
    }

    bool run() {
        const auto ends = std::span(loop_.header->predecessors).subspan(1);
        std::size_t count = 0;
        for (Block* block : blocks_) {
            if (block->isCold) continue;
            const bool mayCheck =
                graph_.mayHoistChecks && std::ranges::all_of(ends, [&](const Block* each) {
                    return block->dominates(each);
                });
            count += std::erase_if(block->nodes, [&](Node* each) {
                return (mayCheck || each->state == nullptr) && tryToHoist(each);
            });
        }
        return count > 0;
    }

private:
    [[nodiscard]] bool isOutside(const Node* node) const { return !loop_.contains(node->block); }

    [[nodiscard]] bool mayMove(const Node* node) const {
        if (node->anchor != nullptr && loop_.contains(blockOfAnchor(node->anchor))) return false;
        if (node->is(Op::CheckHeader)) return mayHoistLoads_;
        if (node->is(Op::Load)) {
            return mayHoistLoads_ && node->alias != kElementAlias &&
                   std::ranges::count(stored_, node->alias) == 0;
        }
        // Above the checks of its operands, a division could trap.
        const bool divides = node->op >= Op::Divide && node->op <= Op::Remainder;
        return node->has(Movable) && (!divides || node->input(1)->integer());
    }

    bool tryToHoist(Node* node) {
        if (node->is(Op::Check) && node->test == Test::Within) checkLimitInstead(node);
        const auto isFixed = [&](Node*& input) { return isOutside(Node::current(input)); };
        if (!mayMove(node) || !std::ranges::all_of(node->inputs, isFixed)) return false;
        if (node->state != nullptr) {
            appendCheckBefore(loop_, node);
        } else {
            append(loop_.header->predecessors.front(), node);
        }
        node->position = node->block->last()->position;
        if (node->is(Op::Load) || node->is(Op::CheckHeader)) {
            for (Node* poll : polls_) {
                addRecheck(poll, node);
            }
        }
        return true;
    }

    /// The loop's counter is within bounds if its limit is.
    void checkLimitInstead(Node* check) const {
        Node* counter = check->input(0);
        Node* limit = counter->sureLimit();
        if (counter->block != loop_.header || limit == nullptr || !isOutside(check->input(1)))
            return;
        if (!isOutside(limit) || limit->isRemoved) return;
        check->test = Test::AtMost;
        check->inputs[0] = limit;
    }

    void addRecheck(Node* poll, Node* read) const {
        std::vector<Node*> inputs(poll->inputs.begin(), poll->inputs.end());
        std::vector<Recheck> rechecks(poll->rechecks.begin(), poll->rechecks.end());
        Node* value = read->hasResult() ? read : read->input(0);
        for (std::size_t index = 0; index < rechecks.size(); ++index) {
            if (rechecks[index].test == read->test && poll->input((2 * index) + 1) == value) return;
        }
        inputs.insert(inputs.end(), {read->input(0), value});
        rechecks.push_back({read->test, read->number});
        poll->inputs = graph_.copy(inputs);
        poll->rechecks = graph_.copy(rechecks);
    }

    Graph& graph_;
    const Loop& loop_;
    std::vector<Block*> blocks_;
    std::vector<Node*> polls_;
    std::vector<Alias> stored_;
    bool mayHoistLoads_ = graph_.mayHoistLoads;
};

}  // namespace

Node* appendCheckBefore(const Loop& loop, Node* check) {
    Block* before = loop.header->predecessors.front();
    const Node* entry = *std::ranges::find(before->nodes, Op::LoopEntry, &Node::op);
    check->state = entry->state;
    check->snapshots = entry->snapshots;
    check->cause = Cause::Hoisted;
    check->position = entry->position;
    return append(before, check);
}

bool hoist(Graph& graph) {
    return std::ranges::count_if(graph.loops,
                                 [&](const Loop* each) { return Hoister(graph, *each).run(); }) > 0;
}

}  // namespace spyglass::jit
