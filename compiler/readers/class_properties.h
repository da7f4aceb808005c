#pragma once

#include "compiler/readers/ston.h"

namespace spyglass {

/// The class that a Tonel header or a FileTree properties file describes, without its methods.
ClassDefinition readClassProperties(const SourcePointer& file, const StonValue& properties,
                                    ClassDefinition::Kind kind);

}  // namespace spyglass
