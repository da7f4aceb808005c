#pragma once

#include <span>
#include <vector>

#include "vm/bytecode/definitions.h"

namespace spyglass {

/// Each class after its superclass, traits and pools, and then the extensions.
std::vector<const ClassDefinition*> inLoadingOrder(std::span<const SourceUnit> units);

}  // namespace spyglass
