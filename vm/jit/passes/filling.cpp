// `initialize` stores over the nils of a new object. If nothing sees the object in between, it can
// be made at the store, with that word in place.
#include <algorithm>

#include "vm/jit/passes/passes.h"

namespace spyglass::jit {

void fillNewObjects(Graph& graph) {
    std::vector<Node*> unseen;
    const auto see = [&](const Node* value) { std::erase(unseen, value); };
    for (Block* block : graph.blocks) {
        unseen.clear();
        for (Node*& node : block->nodes) {
            const auto word = static_cast<std::size_t>(node->number);
            Node* object = node->is(Op::Store) ? node->input(0) : nullptr;
            if (std::ranges::count(unseen, object) > 0 && word < object->inputs.size() &&
                node->input(1) != object) {
                see(object->inputs[word] = node->input(1));
                *std::ranges::find(block->nodes, object) = nullptr;
                node = object;
                continue;
            }
            if (!unseen.empty()) {
                node->forEachInput(see);
                node->forEachInState(see);
            }
            if (node->is(Op::Allocate)) unseen.push_back(node);
            if (node->is(Op::Poll) || node->has(CallsGuest)) unseen.clear();
        }
        std::erase(block->nodes, nullptr);
    }
}

}  // namespace spyglass::jit
