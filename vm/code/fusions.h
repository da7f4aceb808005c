// Runs of instructions that are done with one dispatch, which is most of what an instruction costs.
//
// Only linked code has them, and only as the opcode of a run's first instruction, numbered on from
// the plain opcodes. Everything else stays as it was compiled. So a jump may land inside a run, and
// an instruction that leaves its fast path just carries on in the usual way.
//
// A run follows the way that control mostly goes: to the target of a Jump, Loop or Step, and past
// the jump of a test. The rows are the commonest runs in the benchmarks and in the library's own
// work, filled out with their siblings.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "vm/bytecode/instruction.h"

namespace spyglass {

struct Fusion {
    template <typename... Opcodes>
    constexpr Fusion(Opcodes... parts) : opcodes{parts...}, length(sizeof...(parts)) {}  // NOLINT

    std::array<Opcode, 4> opcodes;
    std::size_t length;
};

inline constexpr auto kFusions = [] {
    using enum Opcode;
    // clang-format off
    return std::to_array<Fusion>({
        // An instance variable, and its use.
        {LoadField, Add}, {LoadField, Subtract}, {LoadField, Multiply},
        {LoadField, AddK}, {LoadField, SubtractK}, {LoadField, MultiplyK},
        {LoadField, TestLess}, {LoadField, TestGreater}, {LoadField, TestEqual},
        {LoadField, TestLessEqual}, {LoadField, TestGreaterK}, {LoadField, TestEqualK},
        {LoadField, TestIdenticalK}, {LoadField, TestIsNil}, {LoadField, TestNotNil},
        {LoadField, JumpIfNil}, {LoadField, JumpIfNotNil}, {LoadField, JumpIfFalse},
        {LoadField, Send0}, {LoadField, Send1}, {LoadField, Send2}, {LoadField, Size},
        {LoadField, At}, {LoadField, At, Return}, {LoadField, At, TestIdenticalK},
        {LoadField, AtPut}, {LoadField, LoadConstant}, {LoadField, LoadConstant, Send1},
        {LoadField, MakeClosure, Send1},
        {LoadField, Multiply, Add}, {LoadField, MultiplyK, Add},
        {LoadField, Add, StoreField}, {LoadField, AddK, StoreField},
        {LoadField, SubtractK, StoreField}, {LoadField, Add, SubtractK, TestLessK},

        // Two of them.
        {LoadField, LoadField}, {LoadField, LoadField, Add}, {LoadField, LoadField, Subtract},
        {LoadField, LoadField, Multiply}, {LoadField, LoadField, AddK},
        {LoadField, LoadField, TestLess}, {LoadField, LoadField, TestLessEqual},
        {LoadField, LoadField, At}, {LoadField, LoadField, Send0}, {LoadField, LoadField, Send1},
        {LoadField, LoadField, Send2}, {LoadField, LoadField, AddK, StoreField},
        {LoadField, LoadField, AddK, At}, {LoadField, LoadField, AddK, AtPut},
        {LoadField, LoadField, Size, TestEqual}, {LoadField, LoadField, Less, Return},
        {LoadField, LoadField, GreaterEqual, Return},

        // Stores.
        {StoreField, LoadField}, {StoreField, StoreField}, {StoreField, Return},
        {StoreField, StoreField, Return}, {LoadConstant, StoreField},
        {Add, StoreField}, {Subtract, StoreField}, {StoreBox, Return}, {Add, StoreBox, Return},
        {LoadBox, Add}, {LoadBox, AddK, StoreBox}, {LoadBox, Send1}, {LoadBox, Return},
        {LoadNils, MakeBox}, {LoadConstant, StoreBox},

        // Arguments, and their send.
        {LoadGlobal, Send0}, {LoadGlobal, Send1}, {LoadGlobal, Send2}, {LoadGlobal, LoadField},
        {LoadGlobal, LoadConstant, Send1}, {LoadConstant, Send1}, {LoadConstant, Send2},
        {LoadConstant, AtPut}, {MakeClosure, Send1}, {MakeClosure, Send2},
        {Move, Move}, {Move, SendN}, {Move, Move, SendN}, {Move, Move, Move, SendN},
        {Add, Send1}, {AddK, Send1}, {SubtractK, Send1}, {Subtract, Send0},

        // An accessor, and its use.
        {Send0, Send0}, {Send0, Send1}, {Send0, Send2}, {Send0, Return}, {Send0, LoadField},
        {Send0, Add}, {Send0, Subtract}, {Send0, Multiply},
        {Send0, TestEqual}, {Send0, TestLess}, {Send0, JumpIfFalse},

        // Arithmetic.
        {Multiply, Add}, {Multiply, Subtract}, {Multiply, Multiply}, {Multiply, Multiply, Add},
        {MultiplyK, Add}, {Add, Add}, {Add, Subtract}, {Subtract, Add}, {Subtract, Multiply},
        {Add, TestGreaterK}, {ModuloK, TestEqualK}, {LoadConstant, Multiply},

        // Indexing.
        {At, At}, {At, Add}, {At, Multiply}, {At, LoadField}, {At, TestIdenticalK},
        {At, Value1}, {At, Value2}, {AddK, At}, {SubtractK, At}, {AddK, AtPut},

        // The last expression of a method or a block.
        {Add, Return}, {Subtract, Return}, {Multiply, Return}, {AddK, Return},
        {At, Return}, {AtPut, Return}, {Equal, Return}, {Less, Return}, {LessEqual, Return},
        {Greater, Return}, {Identical, Return}, {LoadConstant, Equal, Return},

        // Branches and loops.
        {JumpIfFalse, Return}, {JumpIfFalse, ReturnConstant}, {JumpIfFalse, LoadField},
        {JumpIfFalse, Send0}, {TestLess, LoadField}, {TestLessK, Return},
        {Add, StepByOne}, {AtPut, StepByOne}, {Add, Loop}, {AddK, Loop}, {Loop, Send0},
        {StepByOne, At}, {StepByOne, At, Value1}, {StepByOne, At, TestIdenticalK},
        {StepByOne, LoadField}, {StepByOne, LoadField, At, Value1},
        {StepByOne, LoadField, At, Value2},
    });
    // clang-format on
}();

inline constexpr std::size_t kLinkedOpcodeCount = kOpcodeCount + kFusions.size();
static_assert(kLinkedOpcodeCount <= 256);

/// The opcode that a linked instruction had before fusion.
constexpr Opcode plain(Opcode opcode) {
    const auto number = static_cast<std::size_t>(opcode);
    return number < kOpcodeCount ? opcode : kFusions[number - kOpcodeCount].opcodes[0];
}

/// Gives each linked instruction the longest run that starts there. It may be done again.
void fuse(std::span<Instruction> instructions);

}  // namespace spyglass
