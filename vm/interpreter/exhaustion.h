// What becomes of a process when its stack, the heap or the machine has no more room.
#pragma once

#include "vm/vm.h"

namespace spyglass {

/// Tells the current process that its stack is too deep. Answers false if it had to be ended.
bool reportOverflow(Vm& vm, Process& process);

/// Tells the process that holds the memory, or else the running one, that the heap is past its
/// limit. If handlers have let it grow far past, this ends that process instead, or else the
/// program. Answers false if another process should run than this one.
bool reportExhaustion(Vm& vm, Process& process);

/// For when there is not even the memory to tell the current process so, and its state is saved.
/// One that works for an attached client just ends, since the program must outlast its observers.
void endClientsProcessOrThrow(Vm& vm);

}  // namespace spyglass
