// The C++ that compiled code calls. The interpreter defines these, since it does the same things.
//
// None may throw, since machine code cannot be unwound. Those that need memory answer null without.
#pragma once

#include <cstddef>
#include <cstdint>

#include "vm/code/code.h"

namespace spyglass::jit {

using Routine = Value (*)(Vm& vm, Value* fp) noexcept;

Value isTracing(Vm& vm, Value* fp) noexcept;
Value enterAtomic(Vm& vm, Value* fp) noexcept;
Value leaveAtomic(Vm& vm, Value* fp) noexcept;

/// Runs the primitive of a frame that has just been pushed.
Value runPrimitive(Vm& vm, Value* fp) noexcept;

/// Takes any sample that is due, in a frame that is about to return.
void sampleAtReturn(Vm& vm, Value* fp, const Instruction* stub) noexcept;

/// The fp of the frame that a `^` returns from, or the given one if that is a job for the unwinder.
Value* findHome(Vm& vm, Value* fp, Value token) noexcept;

/// What a send runs. If that is doesNotUnderstand:, it has put the Message in the window.
Code* lookUp(Vm& vm, Value* window, Value selector, std::size_t argumentCount) noexcept;

/// A quick primitive of a receiver, a selector such as `perform:`, and the first argument of that.
/// It answers the Code that would be performed, and fails for anything out of the ordinary.
Value findPerformed(Vm& vm, Value* arguments) noexcept;

Object* allocateSlowly(Vm& vm, Shape shape, std::size_t bytes) noexcept;
Object* boxSlowly(Vm& vm, std::uint64_t bits) noexcept;
Object* noteStore(Vm& vm, Value holder, const Value* slot) noexcept;

}  // namespace spyglass::jit
