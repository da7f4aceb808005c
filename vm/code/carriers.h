// The instructions that can take a Float from the previous one in a machine register, instead of a
// register of the frame. See vm/interpreter/handlers/floats.h.
#pragma once

#include <array>
#include <cstdint>

#include "vm/bytecode/opcodes.h"

namespace spyglass {

class Code;

enum class CarriedAs : std::uint8_t { Left, Right, LeftOfConstant };

struct Carrier {
    Opcode opcode;
    CarriedAs place;

    friend bool operator==(Carrier, Carrier) = default;
};

inline constexpr auto kCarriers = [] {
    using enum Opcode;
    using enum CarriedAs;
    // clang-format off
    return std::to_array<Carrier>({
        {Add, Left},         {Add, Right},      {AddK, LeftOfConstant},
        {Subtract, Left},    {Subtract, Right}, {SubtractK, LeftOfConstant},
        {Multiply, Left},    {Multiply, Right}, {MultiplyK, LeftOfConstant},
        {Divide, Left},      {Divide, Right},   {DivideK, LeftOfConstant},
        {TestLess, Left},                       {TestLessK, LeftOfConstant},
        {TestGreater, Left},                    {TestGreaterK, LeftOfConstant},
    });
    // clang-format on
}();

/// Where only the next instruction reads an arithmetic result, sets the producer's `n` to the
/// reader's row in the table of carriers, counting from 1.
void findCarriers(Code& code);

}  // namespace spyglass
