// Calls into guest code from C++. Nothing here runs any: it pushes a call on a process's stack,
// and the interpreter carries on from there.
#pragma once

#include <span>

#include "vm/core/vm_core.h"

namespace spyglass {

/// Looks up from `start`, or from the receiver's class. Pushes doesNotUnderstand: if need be.
void pushSend(VmCore& vm, Process& process, Value selector,
              std::span<const Value> receiverAndArguments, ReturnPoint back);
void pushSend(VmCore& vm, Process& process, Class* start, Value selector,
              std::span<const Value> receiverAndArguments, ReturnPoint back);

/// What runs in the place of a send that is not understood, and its argument.
struct NotUnderstood {
    Code& code;
    Value message;
};
NotUnderstood notUnderstood(VmCore& vm, const Process& process, Value selector,
                            std::span<const Value> receiverAndArguments);

/// Inserts a send before the current process's next instruction, and ignores the answer.
void interpose(VmCore& vm, LibraryName selector, Value receiver);

// A primitive ends with `return answerBy…(…)` to answer whatever some guest code answers.
Value answerBySending(VmCore& vm, Class* start, Value selector,
                      std::span<const Value> receiverAndArguments);
Value answerByCalling(VmCore& vm, Closure block, std::span<const Value> arguments);

}  // namespace spyglass
