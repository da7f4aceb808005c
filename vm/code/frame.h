// A frame is three words of header and then its registers. `fp` points at register 0.
//
//   | returnPc | code | result, window, marks | self | arguments ... | temporaries ... |
//                                             ^ fp
//
// The caller's fp is `window` registers lower, so a stack may move without any frame changing. The
// bottom frame's window is 0.
#pragma once

#include <cstdint>

#include "vm/code/code.h"

namespace spyglass {

struct Frame {
    /// A call starts with no marks, and its callers cannot change while it lasts. So a mark can
    /// record a fact about all the frames below, and the next walk of the stack can stop there.
    enum Mark : std::uint8_t {
        CallersAreOld = 1,  ///< No frame below holds a young object.
        HasHome = 2,        ///< The home register holds a token.
        Atomic = 4,         ///< It counts in its process's atomic depth.
        Settled = 8,        ///< Protect: the cleanup has begun. Cleanup: the process ends after it.
        HasSignal = 16,     ///< A wait has taken a signal from its semaphore, and not yet returned.
        Traced = 32,        ///< It has reported its entry to a tracer.
        Counted = 64        ///< A profile of calls has seen it.
    };

    static constexpr unsigned kMarkBits = 7;

    const Instruction* returnPc;
    Code* code;
    Register result;  ///< The caller's register for the answer.
    Register window;
    std::uint32_t marks;  ///< Above the Mark bits, the profiler's id for the stack beneath.

    static Frame& at(Value* fp) { return *reinterpret_cast<Frame*>(fp - kFrameHeaderSize); }

    [[nodiscard]] Value* registers() { return reinterpret_cast<Value*>(this + 1); }
    [[nodiscard]] Frame* caller() { return window == 0 ? nullptr : &at(registers() - window); }
    [[nodiscard]] bool has(Mark mark) const { return (marks & mark) != 0; }

    /// Whether a `^` can leave it without the unwinder.
    [[nodiscard]] bool isPlain() const {
        return code->role == Code::Role::None && (marks & (Atomic | Traced)) == 0;
    }
    [[nodiscard]] bool isHomeOf(Value token) {
        return has(HasHome) && registers()[code->function.homeRegister.value_or(0)] == token;
    }
};

static_assert(sizeof(Frame) == kFrameHeaderSize * sizeof(Value));

}  // namespace spyglass
