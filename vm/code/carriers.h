// The instructions that can take a Float from the one before without its going through a register
// of the frame. See handlers/floats.h.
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

/// Where an arithmetic instruction's result is for the next one alone, sets its `n` to the row of
/// that one, counting from 1.
void findCarriers(Code& code);

}  // namespace spyglass
