// Each opcode has one small function, and each ends by jumping to the next. The rules:
//
//  - A handler leaves only by NEXT, THEN or GOTO, with no destructor or escaped local in scope.
//    They are tail calls, so the native stack never grows, and the arguments stay in registers.
//  - A fast path calls nothing. Whatever would need a call is a SLOW_PATH of its own, which keeps
//    the register saves that a call costs out of the handler.
//  - Processes switch only in the poll. Objects move there, and in primitives that take
//    MayCollect. Both see the saved pc and fp, and after either the handler reloads them.
//  - A store of a pointer into an object needs the barrier, unless the object is brand new.
//
// These headers are parts of interpreter.cpp, and nothing else includes them.
#pragma once

#include <array>

#include "vm/code/carriers.h"
#include "vm/code/fusions.h"
#include "vm/core/calls.h"
#include "vm/interpreter/exhaustion.h"
#include "vm/interpreter/poll.h"
#include "vm/vm.h"

// Clang 19 crashes on preserve_none under AddressSanitizer.
#if __has_cpp_attribute(clang::preserve_none) && !defined(SPYGLASS_SANITIZED)
#define SPYGLASS_HANDLER_CONVENTION __attribute__((preserve_none))
#else
#define SPYGLASS_HANDLER_CONVENTION
#endif

#if __has_cpp_attribute(clang::musttail)
#define SPYGLASS_TAIL_CALL [[clang::musttail]]
#else
#define SPYGLASS_TAIL_CALL  // GCC makes them unasked, except under a sanitizer.
#endif

#define SPYGLASS_HANDLER_PARAMETERS                                           \
    [[maybe_unused]] const Instruction *pc, [[maybe_unused]] Registers fp,    \
        [[maybe_unused]] const DispatchTable *table, [[maybe_unused]] Vm &vm, \
        [[maybe_unused]] double carry

#define SPYGLASS_HANDLER(name) \
    SPYGLASS_HANDLER_CONVENTION inline void name(SPYGLASS_HANDLER_PARAMETERS)
#define HANDLER(name) [[gnu::always_inline]] SPYGLASS_HANDLER(name)
#define SLOW_PATH(name) [[gnu::noinline]] SPYGLASS_HANDLER(name)

#define GOTO(handler) SPYGLASS_TAIL_CALL return (handler)(pc, fp, table, vm, carry)

/// Ends the fast path of a handler that may be fused with its `kThen`. See vm/code/fusions.h.
#define THEN(next) \
    pc = (next);   \
    GOTO(kThen)

// The assembler comment is different each time, which keeps the compiler from merging one dispatch
// with another. The processor predicts separate jumps better.
#define NEXT(next)                                                     \
    do {                                                               \
        pc = (next);                                                   \
        Handler handler = table->of[static_cast<std::size_t>(pc->op)]; \
        __asm__ volatile("# %1" : "+r"(handler) : "i"(__COUNTER__));   \
        GOTO(handler);                                                 \
    } while (false)

namespace spyglass::handlers {

/// A frame's fp. Where assertions are on, each access checks its index.
struct Registers {
    Registers(Value* fp) : first(fp) {}
    operator Value*() const { return first; }

    [[gnu::always_inline]] Value& operator[](std::size_t index) const {
        assert(index <= Frame::at(first).code->spareRegister());
        return first[index];
    }

    Value* first;
};

struct DispatchTable;
using Handler = void(SPYGLASS_HANDLER_CONVENTION*)(const Instruction*, Registers,
                                                   const DispatchTable*, Vm&, double);
struct DispatchTable {
    std::array<Handler, kLinkedOpcodeCount> of;

    constexpr Handler& operator[](Opcode opcode) { return of[static_cast<std::size_t>(opcode)]; }
    constexpr Handler operator[](Opcode opcode) const {
        return of[static_cast<std::size_t>(opcode)];
    }
};

const DispatchTable* tableFor(const Vm& vm);

HANDLER(dispatch) {
    NEXT(pc);
}

inline Value constantOf(const Instruction* pc) {
    return linkedOperand<Value>(pc);
}

inline const Instruction* targetOf(const Instruction* jump) {
    return atDistance<const Instruction>(jump);
}

inline Code& codeOf(Registers fp) {
    return *Frame::at(fp).code;
}

inline Process& save(const Instruction* pc, Registers fp, Vm& vm) {
    assert(codeOf(fp).indexOf(pc) <= codeOf(fp).instructions().size() ||
           Frame::at(fp).window == 0 || pc->op == Opcode::Resume);
    Process& process = vm.process();
    process.stack.pc = pc;
    process.stack.fp = fp;
    return process;
}

inline bool entryNeedsPoll(const Value* fp, std::uint32_t frameBytes, const Vm& vm) {
    return vm.attention.isNeededAt(reinterpret_cast<const std::byte*>(fp) + frameBytes);
}

/// A process with a stack this large polls as it returns.
inline constexpr std::size_t kVeryDeepBytes = std::size_t{4} << 20;

// The JIT wants to hear of a call, a loop's turn or a failed primitive. See tiers.h.
SPYGLASS_HANDLER_CONVENTION void beginHot(SPYGLASS_HANDLER_PARAMETERS);
SPYGLASS_HANDLER_CONVENTION void turnHot(SPYGLASS_HANDLER_PARAMETERS);
SPYGLASS_HANDLER_CONVENTION void fallBackHot(SPYGLASS_HANDLER_PARAMETERS);

/// Runs a frame that has just been pushed, and that needs no poll.
#define BEGIN(code)                         \
    if ((code).calls.rise()) [[unlikely]] { \
        GOTO(beginHot);                     \
    }                                       \
    NEXT(pc)

HANDLER(beginOrGoOn) {
    if (pc != codeOf(fp).entry) NEXT(pc);
    BEGIN(codeOf(fp));
}

/// Polls with the pc and fp that are already saved.
template <PollSite kSite>
SLOW_PATH(pollSaved) {
    const Process* process = poll(vm, kSite);
    if (process == nullptr) return;
    table = tableFor(vm);
    fp = process->stack.fp;
    pc = process->stack.pc;
    GOTO(beginOrGoOn);
}

/// Polls before the instruction at pc.
template <PollSite kSite = PollSite::Body>
SLOW_PATH(pollHere) {
    save(pc, fp, vm);
    GOTO(pollSaved<kSite>);
}

/// Carries on from wherever some C++ has left the saved pc and fp.
SLOW_PATH(resume) {
    const Stack& stack = vm.process().stack;
    fp = stack.fp;
    // A push may have moved the stack down, leaving the limit beyond its end. The poll resets it.
    const bool limitIsStale =
        !vm.attention.isNeededAt(static_cast<const std::byte*>(stack.limit()) + 1);
    if (limitIsStale || entryNeedsPoll(fp, codeOf(fp).frameBytes, vm)) {
        GOTO(pollSaved<PollSite::Body>);
    }
    pc = stack.pc;
    GOTO(beginOrGoOn);
}

/// Has guest code finish an instruction's job. Follow it with GOTO(resume).
template <typename... Values>
[[gnu::noinline]] void callOut(const Instruction* returnPc, Registers fp, Vm& vm, Register result,
                               Value selector, Values... receiverAndArguments) try {
    const std::array values{receiverAndArguments...};
    pushSend(vm, save(returnPc, fp, vm), selector, values, {returnPc, result});
} catch (const std::bad_alloc&) {
    endClientsProcessOrThrow(vm);
}

[[gnu::noinline]] inline Value symbol(Vm& vm, LibraryName name) {
    return vm.symbols.intern(name);
}

}  // namespace spyglass::handlers
