#pragma once

#include <string>
#include <vector>

#include "compiler/syntax/tree.h"

namespace spyglass {

/// Binds names to variables, chooses the sends to inline, and decides what each block captures,
/// which variables need a box and which must start as nil. Answers the free names assigned.
std::vector<std::string> analyzeScopes(const SourceFile& file, Tree& tree,
                                       const MethodSyntax& method);

}  // namespace spyglass
