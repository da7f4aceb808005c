// Removes what the other passes have left with no use.
#include <algorithm>
#include <utility>

#include "vm/jit/passes/passes.h"

namespace spyglass::jit {
namespace {

bool leadsTo(const Block* from, const Block* to) {
    return from->isPlaced && std::ranges::count(from->successors(), to) > 0;
}

void dropLostPredecessors(Block* block) {
    for (std::size_t place = block->predecessors.size(); place-- > 0;) {
        if (leadsTo(block->predecessors[place], block)) continue;
        const auto offset = static_cast<std::ptrdiff_t>(place);
        block->predecessors.erase(block->predecessors.begin() + offset);
        for (Node* phi : block->phis) {
            std::shift_left(phi->inputs.begin() + offset, phi->inputs.end(), 1);
            phi->inputs = phi->inputs.first(phi->inputs.size() - 1);
        }
    }
}

bool replaceIfSingle(Node* phi) {
    Node* only = nullptr;
    for (Node*& each : phi->inputs) {
        if (Node::current(each) == phi || each == only) continue;
        if (only != nullptr) return false;
        only = each;
    }
    phi->replacement = only;
    return true;
}

}  // namespace

void prune(Graph& graph) {
    for (Block* block : graph.blocks) {
        block->isPlaced = false;
    }
    for (Block* block : graph.blocks) {
        block->isPlaced = block == graph.blocks.front() ||
                          std::ranges::any_of(block->predecessors, [&](const Block* each) {
                              return leadsTo(each, block);
                          });
    }
    std::erase_if(graph.blocks, [](const Block* each) { return !each->isPlaced; });
    std::ranges::for_each(graph.blocks, dropLostPredecessors);
    for (std::size_t count = 1; count > 0;) {
        count = 0;
        for (Block* block : graph.blocks) {
            count += std::erase_if(block->phis, replaceIfSingle);
        }
    }
    graph.analyze();
}

void sweep(Graph& graph) {
    std::vector<std::uint8_t> isUsed(graph.nodeCount());
    std::vector<const Node*> work;
    const auto use = [&](const Node* node) {
        if (std::exchange(isUsed[node->id], 1) == 0 && !node->isRemoved) work.push_back(node);
    };
    for (const Block* block : graph.blocks) {
        for (const Node* each : block->nodes) {
            if (!each->has(Droppable)) use(each);
        }
    }
    while (!work.empty()) {
        const Node* node = work.back();
        work.pop_back();
        node->forEachInput(use);
        node->forEachInState(use);
    }
    for (Block* block : graph.blocks) {
        for (List<Node*>* nodes : {&block->phis, &block->nodes}) {
            std::erase_if(*nodes, [&](const Node* each) { return isUsed[each->id] == 0; });
        }
    }
}

}  // namespace spyglass::jit
