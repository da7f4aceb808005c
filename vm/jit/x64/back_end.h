#pragma once

#include "vm/jit/graph/graph.h"
#include "vm/jit/x64/machine.h"

namespace spyglass::jit {

/// Gives the CompiledCode its machine code, unless the system refuses. The graph must have its
/// registers. Under stress, each safepoint exits the first time, and now and then afterwards.
void emit(const Graph& graph, const Machine& machine, bool isStressed, CompiledCode& compiled);

}  // namespace spyglass::jit
