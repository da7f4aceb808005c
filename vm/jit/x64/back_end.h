#pragma once

#include "vm/jit/graph/graph.h"
#include "vm/jit/x64/machine.h"

namespace spyglass::jit {

/// Where in the machine code one of CompiledCode::positions begins.
struct PositionMark {
    std::size_t offset;
    std::uint16_t position;
};

/// Gives the CompiledCode its machine code and safepoints. The graph must have its registers.
std::vector<PositionMark> emit(const Graph& graph, const Machine& machine, bool isStressed,
                               CompiledCode& compiled);

}  // namespace spyglass::jit
