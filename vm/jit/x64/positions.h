// While a profile records, each change of position costs a store. This finds those that are needed.
#pragma once

#include <optional>
#include <vector>

#include "vm/jit/graph/graph.h"

namespace spyglass::jit {

/// None means that it is not known which the code has last reported.
using Position = std::optional<std::uint16_t>;

/// Gives a line that is over in a cycle or two the position of the line before it in the same call.
/// Answers the position at the start of each block.
std::vector<Position> settlePositions(const Graph& graph, const CompiledCode& compiled);

}  // namespace spyglass::jit
