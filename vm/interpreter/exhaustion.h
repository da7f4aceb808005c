#pragma once

#include <new>

#include "vm/lifecycle.h"

namespace spyglass {

/// For when there is not even the memory to tell the current process so, and its state is saved.
/// One that works for an attached client just ends, since the program must outlast its observers.
inline void endClientsProcessOrThrow(Vm& vm) {
    Console* console = vm.scheduler.currentConsole();
    if (console == nullptr) throw std::bad_alloc();
    console->print(Stream::Error, "OutOfMemory: there is not enough memory for that\n");
    vm.process().exitReason = ExitReason::Error;
    endProcess(vm, vm.process());
}

}  // namespace spyglass
