// Calls into guest code from C++. Nothing here runs any: it pushes a frame on a stack whose pc and
// fp are saved, and the interpreter carries on from there.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include "vm/vm.h"

namespace spyglass {

/// The arguments must be as many as the block takes.
void pushBlock(Stack& stack, Closure block, std::span<const Value> arguments, Register result,
               const Instruction* returnPc);

/// Looks up from `start`, or from the receiver's class. Pushes doesNotUnderstand: if need be.
void pushSend(Vm& vm, Process& process, Value selector, std::span<const Value> receiverAndArguments,
              Register result, const Instruction* returnPc);
void pushSend(Vm& vm, Process& process, Class* start, Value selector,
              std::span<const Value> receiverAndArguments, Register result,
              const Instruction* returnPc);

/// Slips a send in before the current process's next instruction, and ignores the answer.
void interpose(Vm& vm, std::string_view selector,
               std::initializer_list<Value> receiverAndArguments);

// A primitive ends with `return answerBy…(…)` to answer whatever some guest code answers.
Value answerBySending(Vm& vm, Class* start, Value selector,
                      std::span<const Value> receiverAndArguments);
Value answerByCalling(Vm& vm, Closure block, std::span<const Value> arguments);

}  // namespace spyglass
