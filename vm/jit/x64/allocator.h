#pragma once

#include "vm/jit/graph/graph.h"

namespace spyglass::jit {

/// Gives the values registers and slots, and the calls their windows.
void allocateRegisters(Graph& graph);

}  // namespace spyglass::jit
