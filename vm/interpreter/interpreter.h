#pragma once

#include "vm/vm.h"

namespace spyglass {

/// Runs all processes until what `vm.run` waits for has happened, or something else stops them.
Stop interpret(Vm& vm);

}  // namespace spyglass
