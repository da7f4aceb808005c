// Starts and ends a VM and its processes, and notifies every part that needs to know.
#pragma once

#include <span>
#include <string_view>

#include "vm/vm.h"

namespace spyglass {

Value makeProcessObject(Vm& vm, std::string_view name);

/// A suspended process that will run a block of no arguments. `object` is its guest half.
Process& makeProcess(Vm& vm, Value object, Closure block, Priority priority);

/// A suspended process with a guest object of its own, which will send a message.
Process& makeProcess(Vm& vm, std::string_view name, Priority priority, LibraryName selector,
                     std::span<const Value> receiverAndArguments);

/// The current process has no more to do. It tells its links and monitors, if any, and ends.
void finishProcess(Vm& vm, Value result = Value::nil());

/// Stops a process for good, without unwinding it. The running one is retired by the next poll.
void endProcess(Vm& vm, Process& process, Value result = Value::nil());
void retireProcess(Vm& vm, Process& process);

/// Says that no more guest code will run. The VM's destructor does, if nothing has before.
void announceStop(Vm& vm);

}  // namespace spyglass
