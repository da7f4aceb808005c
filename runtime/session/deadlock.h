#pragma once

#include <string>

#include "vm/vm.h"

namespace spyglass {

/// What the main process and the others wait for, with their stacks, and then any cycles.
std::string describeDeadlock(Vm& vm);

}  // namespace spyglass
