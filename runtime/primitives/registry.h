#pragma once

#include <string_view>

#include "vm/code/primitive_function.h"

namespace spyglass {

/// The function is null if no family has a primitive of this name.
Primitive findPrimitive(std::string_view name);

}  // namespace spyglass
