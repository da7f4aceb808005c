// What is done to a graph between the builder and the register allocator. Each pass has a file.
#pragma once

#include "vm/jit/graph/graph.h"

namespace spyglass::jit {

/// Runs them all, in their order.
void optimize(Graph& graph);

/// Drops the blocks that nothing leads to, and the Phis that have only one value.
void prune(Graph& graph);

/// Drops the nodes that nothing uses.
void sweep(Graph& graph);

/// Replaces a read with what was last read from that place, or stored there.
void forwardLoads(Graph& graph);

/// Works out what it can from constants, types and the tests above, and shares equal nodes.
void simplify(Graph& graph);

/// Keeps the words of objects that do not escape in variables. Answers whether there were any.
bool removeObjects(Graph& graph);

/// Finds the types of Phis, and makes those of Floats raw. Follow it with simplify().
void typePhis(Graph& graph);

/// Makes each Box only where something needs it.
void placeBoxes(Graph& graph);

/// Moves what a loop does not change to before it. Answers whether it moved anything.
bool hoist(Graph& graph);

/// Makes the first stores into a new object part of its allocation.
void fillNewObjects(Graph& graph);

/// Puts a node at the end of a block, but before its jump.
inline Node* append(Block* block, Node* node) {
    node->block = block;
    block->nodes.insert(block->nodes.end() - 1, node);
    return node;
}

/// The same for a check before a loop, which exits to the start of that loop.
Node* appendCheckBefore(const Loop& loop, Node* check);

}  // namespace spyglass::jit
