#pragma once

#include <vector>

#include "compiler/syntax/token_stream.h"

namespace spyglass {

/// Reads the composition that stands next, such as `TSorted - {#sort} + TPrintable classTrait`.
std::vector<TraitUse> readTraitComposition(TokenStream& tokens);

}  // namespace spyglass
