// Turns a compiled frame into the interpreter's frames for the same calls, where it lies.
//
// This may make the objects that compiled code had done without. It moves the stack only for a top
// frame that is not waiting for a call, so a primitive may unfold any frame beneath its own.
#pragma once

#include "vm/core/vm_core.h"

namespace spyglass {

/// Answers the same call, as the interpreter has it. Does nothing to one that it has already.
Activation unfold(VmCore& vm, Process& process, Activation call, Cause cause);

/// For a top frame that has just left machine code by an exit, with these in its registers.
void unfoldAtExit(VmCore& vm, Process& process, std::span<const std::uint64_t> registers);

/// Unfolds the calls from one up to another, which may be none. Answers the first, as unfold()
/// does.
Activation unfoldCalls(VmCore& vm, Process& process, Activation first, Activation end);

/// Unfolds every frame whose code has become invalid.
void unfoldInvalidCalls(VmCore& vm, Process& process);

/// Fires jit_deoptimize.
void reportDeoptimization(VmCore& vm, Pid pid, const Code& code, Cause cause);

}  // namespace spyglass
