// From the interpreter to machine code, and back.
#pragma once

#include "vm/core/unfolding.h"
#include "vm/interpreter/handlers/sends.h"

namespace spyglass::handlers {

/// Leaves the saved pc and fp at the interpreter's own frame.
[[gnu::noinline]] inline void unfoldTop(const Instruction* stub, Registers fp, Vm& vm,
                                        Cause cause) {
    Process& process = save(stub, fp, vm);
    unfold(vm, process, process.stack.top(), cause);
}

[[gnu::noinline]] inline void takeExit(Registers fp, Vm& vm) {
    const jit::Departure& departure = vm.jit.machine().departure;
    const Safepoint& exit = *std::bit_cast<const Safepoint*>(departure.word);
    unfoldAtExit(vm, save(&exit.stub, fp, vm), departure.registers);
    vm.jit.noteExit(*exit.owner, *exit.call->code, exit.call->nextIndex, exit.cause);
}

/// In the place of what a send would have answered.
[[gnu::noinline]] inline void signalLackOfMethod(Registers fp, Vm& vm) {
    const Instruction* stub = popFrame(fp, Value::nil());
    unfoldTop(stub, fp, vm, Cause::Interrupt);
    const Stack& stack = vm.process().stack;
    vm.profiler.dropAll();
    signalExhaustion(stack.pc - 1, stack.fp, vm);
}

/// With no poll, since an exit may be in the middle of a statement.
HANDLER(goOnFromSaved) {
    const Stack& stack = vm.process().stack;
    fp = stack.fp;
    NEXT(stack.pc);
}

/// Machine code has called what it cannot run, or needs a poll or more room to run it.
SLOW_PATH(enterFromMachineCode) {
    Code& code = codeOf(fp);
    pc = code.entry;
    const CompiledCode* compiled = code.versionAt(0);
    if (entryNeedsPoll(fp, compiled == nullptr ? code.frameBytes : compiled->frameBytes, vm)) {
        if (code.isBlock()) GOTO(enterBlockSlowly);
        GOTO(pollHere<PollSite::Entry>);
    }
    if (code.isBlock()) Closure(fp[0]).unpack(fp, code.argumentCount);
    BEGIN(code);
}

/// The primitive that machine code has called has left its answer in its register.
SLOW_PATH(concludePrimitive) {
    Value result = std::exchange(fp[pc->a], Value::nil());
    if (result == Value::exhausted()) result = retryWithRoom(pc, fp, vm);
    if (result == Value::transferred()) GOTO(resume);
    if (result == Value::failed()) GOTO(fallBack);
    fp[pc->a] = result;
    GOTO(pollSaved<PollSite::Body>);
}

SLOW_PATH(afterMachineCode) {
    using enum jit::Departure::Kind;
    const jit::Departure& departure = vm.jit.machine().departure;
    const Value word = Value::fromBits(departure.word);
    fp = departure.fp;
    carry = 0;
    switch (departure.kind) {
        case Enter: GOTO(enterFromMachineCode);
        case Return: NEXT(popFrame(fp, word));
        case Stressed:
            unfoldTop(std::bit_cast<const Instruction*>(departure.word), fp, vm, Cause::Stress);
            GOTO(goOnFromSaved);
        case Primitive:
            if (word == Value::transferred()) GOTO(resume);
            if (word == Value::poison()) GOTO(enterFromMachineCode);
            pc = codeOf(fp).entry;
            fp[pc->a] = word;
            GOTO(concludePrimitive);
        case Poll: pc = std::bit_cast<const Instruction*>(departure.word); GOTO(pollHere<>);
        case Exit: takeExit(fp, vm); GOTO(goOnFromSaved);
        case NoMethod: signalLackOfMethod(fp, vm); GOTO(resume);
        case NoMemory: break;
    }
    throw std::bad_alloc();
}

/// The instruction is the stub of a Safepoint.
SLOW_PATH(resumeCompiled) {
    const Safepoint& safepoint = *Safepoint::at(pc);
    if (safepoint.owner->invalidation) {
        unfoldTop(pc, fp, vm, *safepoint.owner->invalidation);
        GOTO(goOnFromSaved);
    }
    vm.jit.machine().run(linkedOperand<const void*>(pc), fp + pc->b, fp.first[pc->a]);
    GOTO(afterMachineCode);
}

/// Answers the fp, which may have moved, or null if the frame is to stay with the interpreter.
[[gnu::noinline]] inline Value* makeRoomFor(const CompiledCode& compiled, const Instruction* pc,
                                            Registers fp, Vm& vm) try {
    Stack& stack = save(pc, fp, vm).stack;
    // Returns do not poll in machine code, so a long run of them must meet the interpreter.
    if (pc == compiled.code.entry && stack.capacityBytes() >= kVeryDeepBytes) return nullptr;
    const std::size_t needed = stack.neededBytes() - compiled.code.frameBytes + compiled.frameBytes;
    if (needed > stack.capacityBytes()) {
        stack.reserve(needed);
        vm.attention.trip();
    }
    return stack.fp;
} catch (const std::bad_alloc&) {
    return nullptr;
}

#define TAKE_OVER(compiled)                                              \
    if ((compiled) != nullptr) {                                         \
        if (Value* const room = makeRoomFor(*(compiled), pc, fp, vm)) {  \
            vm.jit.machine().run((compiled)->frameEntry, room, Value()); \
            GOTO(afterMachineCode);                                      \
        }                                                                \
    }

SLOW_PATH(beginHot) {
    const CompiledCode* compiled = vm.jit.noteCall(codeOf(fp));
    TAKE_OVER(compiled)
    NEXT(pc);
}

SLOW_PATH(turnHot) {
    if (vm.attention.isNeededAt(fp) && !vm.jit.isEager()) GOTO(pollHere<>);
    const CompiledCode* compiled = vm.jit.noteTurn(codeOf(fp), codeOf(fp).indexOf(pc));
    TAKE_OVER(compiled)
    if (vm.attention.isNeededAt(fp)) GOTO(pollHere<>);
    NEXT(pc);
}

SLOW_PATH(fallBackHot) {
    const CompiledCode* compiled = vm.jit.noteTurn(codeOf(fp), codeOf(fp).indexOf(pc));
    TAKE_OVER(compiled)
    NEXT(pc);
}

#undef TAKE_OVER

}  // namespace spyglass::handlers
