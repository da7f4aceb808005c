// What a class must be like for the VM to run it safely.
#pragma once

#include <cstddef>

#include "vm/vm.h"

namespace spyglass {

inline constexpr std::size_t kMaxSuperclasses = 1000;

/// The length of the superclass chain that starts here.
std::size_t depthOf(const Class* side);

/// Throws DefinitionError unless `target`, or a new class if that is null, can be as the definition
/// says. The definition must have its traits' variables.
void checkDefinition(const Class* target, const ClassDefinition& definition,
                     const Class* superclass);

}  // namespace spyglass
