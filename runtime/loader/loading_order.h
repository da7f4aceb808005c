#pragma once

#include <span>
#include <vector>

#include "compiler/readers/source_path.h"
#include "vm/classes/class.h"

namespace spyglass {

/// Each class after its superclass, traits and pools, and then the extensions.
std::vector<const ClassDefinition*> inLoadingOrder(std::span<const SourceUnit> units);

/// As Pharo sends `initialize`: path by path, pools first, and then depth first down the class tree
/// with siblings by name. No class comes before its superclass or its pools.
void sortToInitialize(std::vector<const Class*>& classes, const LoadedSource& source);

}  // namespace spyglass
