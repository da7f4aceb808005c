#pragma once

#include "compiler/syntax/tree.h"

namespace spyglass {

/// How a send can become jumps. The answer depends only on its selector and its literal operands.
Inlined inliningOf(const Node& send);

}  // namespace spyglass
