// Traits are flattened. Compiled code names its variables and knows no class, so a class that uses
// a trait simply holds the trait's methods as its own, and links them for itself.
#pragma once

#include "vm/vm.h"

namespace spyglass {

/// The definition with its traits' variables added. Throws DefinitionError for a missing trait.
ClassDefinition withTraitVariables(Vm& vm, const ClassDefinition& definition);

/// Brings a class's methods from traits up to date, and if it is a trait, those of its users.
void composeTraits(Vm& vm, Class& instanceSide);

/// The same after a change to one method, at a cost that does not follow how many others there are.
void composeSelector(Vm& vm, Class& side, Value selector);

}  // namespace spyglass
