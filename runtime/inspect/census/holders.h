// What keeps the instances of a class alive.
#pragma once

#include <string>

#include "vm/base/batched.h"

namespace spyglass {
class Vm;
}

namespace spyglass::census {

/// The paths from the roots to the most instances, or no text for an unknown class. VM thread only.
Batched explainHolders(Vm& vm, std::string className, std::string& text);

}  // namespace spyglass::census
