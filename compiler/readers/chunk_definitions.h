// The messages by which a file-out defines a class, in the classic and the fluid form. They are
// read rather than run, so that the loader can order a package's classes as it does for Tonel.
#pragma once

#include "compiler/readers/definition_set.h"

namespace spyglass {

/// Takes the definition that stands next, if there is one.
bool acceptClassDefinition(TokenStream& tokens, DefinitionSet& definitions);

}  // namespace spyglass
