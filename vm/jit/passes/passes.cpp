#include "vm/jit/passes/passes.h"

namespace spyglass::jit {

void optimize(Graph& graph) {
    // An object inside another shows that it does not escape only once the outer one has gone.
    constexpr int kDeepestNesting = 4;
    prune(graph);
    forwardLoads(graph);
    simplify(graph);
    sweep(graph);
    for (int round = 0; round < kDeepestNesting && removeObjects(graph); ++round) {
        prune(graph);
        simplify(graph);
        sweep(graph);
    }
    typePhis(graph);
    simplify(graph);
    placeBoxes(graph);
    if (hoist(graph)) {
        forwardLoads(graph);
        simplify(graph);
    }
    for (Block* block : graph.blocks) {
        std::erase_if(block->nodes, [](const Node* each) {
            return each->is(Op::Known) || each->is(Op::LoopEntry);
        });
    }
    sweep(graph);
    fillNewObjects(graph);
}

}  // namespace spyglass::jit
