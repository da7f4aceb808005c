#pragma once

#include "vm/vm.h"

namespace spyglass {

/// Charges the hold so far to the method in which the process, which has just run, spent it.
void chargeGuestCode(Vm& vm, const Process& process);

}  // namespace spyglass
