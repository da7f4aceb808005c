// Leaves many frames at once. Exceptions are Smalltalk on top of non-local return, so this serves
// `^`, `return:`, `retry`, `resume:` and `terminate` alike.
//
// A block knows its home by a token, a number that only that activation has. Once the activation
// has returned, no frame on any stack has the token, so nothing needs to mark it dead.
//
// At a frame that protects a cleanup block, the unwinder pops what is above and sends the block
// #unwindTo:answering:, which runs it and then calls the unwinder again. A long way is
// unwound in pieces, as if there were an empty cleanup after each.
#pragma once

#include "vm/vm.h"

namespace spyglass {

enum class Search : std::uint8_t { Found, NotFound, TooDeep };

/// Makes the home answer a value. Unless that is found on the current process's stack, within
/// Stack::kCallsInPiece, this changes nothing.
Search returnFromHome(Vm& vm, Value token, Value answer);

/// As that, for a home known to be there. With a token of nil, it ends the process.
void unwind(Vm& vm, Value token, Value answer);

/// The primitive that is the last act of a cleanup frame. It carries out a termination that was
/// waiting for the cleanup. Otherwise it pops that frame too, or a termination at the next poll
/// would wait for it in vain.
Value leaveCleanup(Vm& vm, Value self);

/// The primitive that unwinds the current process to its end. If that is running a cleanup block,
/// the block finishes first, unless this is the second request. It fails if the stack is deep.
Value terminateCurrent(Vm& vm, Value self);

/// Has the process end after that cleanup. Answers false if there is none, or it has been told.
bool deferTermination(Activation outermostCleanup);

// For a debugger, which leaves calls of the current process that are no home of any block.

/// Gets the calls above `last` ready to be popped, as far as one that has a cleanup block. Answers
/// that block for the caller to evaluate, and nil once there is none. They must all be unfolded.
Value takeCleanupAbove(Vm& vm, Activation last);

/// Tells the instruments that the calls down to and including `last` are about to be popped.
void abandonCalls(Vm& vm, Activation last);

}  // namespace spyglass
