#pragma once

#include <string>

#include "vm/jit/graph/graph.h"

namespace spyglass::jit {

/// The graph as text, a node a line, with no addresses in it.
std::string textOf(const Graph& graph);

}  // namespace spyglass::jit
