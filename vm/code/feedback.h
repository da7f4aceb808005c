// What the interpreter has seen, for the compiler to bet on. Nothing clears it, and nothing in it
// need be true: a wrong bet only sends compiled code back to the interpreter.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "vm/object/class_index.h"

namespace spyglass {

/// There is one for each instruction. Only slow paths write to it, so an operator with no flag and
/// no class has seen nothing but SmallIntegers. What fast paths see is in the SendSite, or for
/// Floats in the instruction itself.
struct Feedback {
    enum Flag : std::uint8_t {
        IntegerOnLeft = 1,  ///< With a Float on the right.
        IntegerOnRight = 2,
        Floats = 4,
        Characters = 8,
        Booleans = 16,
        Overflow = 32,  ///< Two SmallIntegers had no SmallInteger for an answer.
        ManyClasses = 64,
        FailedPrimitive = 128
    };

    std::array<ClassIndex, 6> receivers{};
    std::uint16_t sendCount = 0;  ///< For an operator, which has no site to count them.
    std::uint8_t flags = 0;

    void noteReceiver(ClassIndex receiverClass) {
        for (ClassIndex& each : receivers) {
            if (each == receiverClass) return;
            if (each != ClassIndex::None) continue;
            each = receiverClass;
            return;
        }
        flags |= ManyClasses;
    }

    [[nodiscard]] bool has(unsigned anyOfFlags) const { return (flags & anyOfFlags) != 0; }
};

/// Counts calls, or turns of loops, until the JIT wants to hear of them.
struct Heat {
    std::uint32_t count = 0;
    std::uint32_t limit = 0;

    [[nodiscard]] bool rise() { return ++count >= limit; }
};

}  // namespace spyglass
