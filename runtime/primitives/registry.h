#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vm/code/primitive_function.h"

namespace spyglass {

/// An extension of the Vm: what `Smalltalk arguments` answers.
struct ProgramArguments {
    std::vector<std::string> all;
};

/// The function is null if no family has a primitive of this name.
Primitive findPrimitive(std::string_view name);

/// What one of Pharo's numbered primitives is called here. Any other name is answered as it is.
std::string_view ownNameOfPrimitive(std::string_view name);

}  // namespace spyglass
