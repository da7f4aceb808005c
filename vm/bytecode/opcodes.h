// The one table of opcodes. Flow analysis, the verifier and the disassembler derive from it. A new
// instruction is a row here, a handler in vm/interpreter/handlers, and its line in by_opcode.h.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace spyglass {

/// Which fields of an Instruction an opcode uses, and how. In the comments `a` to `e` are
/// registers unless marked `#`, and jump offsets count instructions from the jump itself.
enum class Operands : std::uint8_t {
    None,
    Result,         ///< writes a
    ResultRange,    ///< writes #c registers, starting at a
    Unary,          ///< writes a, reads b
    Binary,         ///< writes a, reads b and c
    BinaryK,        ///< writes a, reads b; x indexes the constants
    Constant,       ///< writes a; x indexes the constants
    LoadName,       ///< writes a, reads self; x indexes the names
    StoreName,      ///< reads b and self; x indexes the names
    StoreBox,       ///< reads a and b
    NewArray,       ///< writes a; x is a size
    StoreElement,   ///< reads a and b; x is an index from 0
    Closure,        ///< writes a, reads self and the block's captures; x indexes the blocks
    Jump,           ///< goes to x
    Branch,         ///< reads a; may go to x
    Step,           ///< reads a and b, writes a; #c is signed; goes to x, here + 1 or here + 3
    Send,           ///< writes a; window b; reads c, then d and e as #n asks; x indexes the names
    SendInPlace,    ///< writes a; window b; reads c and #n registers after b; x indexes the names
    Primitive,      ///< writes a and goes on, or fails to here + 2; x indexes the names
    Return,         ///< reads a
    ReturnConstant  ///< x indexes the constants
};

// Columns: name, operands, the selector sent when the fast path does not apply, description.
//
// A Test… instruction is always followed by a JumpIfTrue (its n is 1) or JumpIfFalse (its n is 0)
// on its own register a, which nothing else reads and nothing jumps to. The fast path branches at
// once and skips that jump; the slow path sends the selector and returns to it.
// clang-format off
#define SPYGLASS_OPCODES(X)                                                  \
    X(Move, Unary, "", "a := b")                                             \
    X(LoadConstant, Constant, "", "a := constant")                           \
    X(LoadNils, ResultRange, "", "fill registers with nil")                  \
    X(LoadName, LoadName, "", "a := a variable that the linker finds")       \
    X(StoreName, StoreName, "", "a variable that the linker finds := b")     \
    X(LoadField, LoadName, "", "linked: a := slot #c of self")               \
    X(StoreField, StoreName, "", "linked: slot #c of self := b")             \
    X(LoadGlobal, LoadName, "", "linked: a := the value in a cell")          \
    X(StoreGlobal, StoreName, "", "linked: the value in a cell := b")        \
    X(MakeBox, Unary, "", "a := a new box that holds b")                     \
    X(LoadBox, Unary, "", "a := what box b holds")                           \
    X(StoreBox, StoreBox, "", "box a now holds b")                           \
    X(MakeArray, NewArray, "", "a := a new Array of nils")                   \
    X(StoreElement, StoreElement, "", "an element of the new Array a := b")  \
    X(MakeClosure, Closure, "", "a := a closure over self and its captures") \
    X(MakeHome, Result, "", "a := a token that names this activation")       \
    X(IsTracing, Result, "", "a := (a tracer listens to dtrace) = #n")       \
    X(Add, Binary, "+", "a := b + c")                                        \
    X(Subtract, Binary, "-", "a := b - c")                                   \
    X(Multiply, Binary, "*", "a := b * c")                                   \
    X(Divide, Binary, "/", "a := b / c")                                     \
    X(FloorDivide, Binary, "//", "a := b // c")                              \
    X(Modulo, Binary, "\\\\", "a := b modulo c")                             \
    X(Percent, Binary, "%", "a := b % c")                                    \
    X(BitAnd, Binary, "bitAnd:", "a := b bitAnd: c")                         \
    X(BitOr, Binary, "bitOr:", "a := b bitOr: c")                            \
    X(BitXor, Binary, "bitXor:", "a := b bitXor: c")                         \
    X(BitShift, Binary, "bitShift:", "a := b bitShift: c")                   \
    X(And, Binary, "&", "a := b & c")                                        \
    X(Or, Binary, "|", "a := b | c")                                         \
    X(ShiftLeft, Binary, "<<", "a := b << c")                                \
    X(ShiftRight, Binary, ">>", "a := b >> c")                               \
    X(AddK, BinaryK, "+", "a := b + constant")                               \
    X(SubtractK, BinaryK, "-", "a := b - constant")                          \
    X(MultiplyK, BinaryK, "*", "a := b * constant")                          \
    X(DivideK, BinaryK, "/", "a := b / constant")                            \
    X(FloorDivideK, BinaryK, "//", "a := b // constant")                     \
    X(ModuloK, BinaryK, "\\\\", "a := b modulo constant")                    \
    X(PercentK, BinaryK, "%", "a := b % constant")                           \
    X(BitAndK, BinaryK, "bitAnd:", "a := b bitAnd: constant")                \
    X(BitOrK, BinaryK, "bitOr:", "a := b bitOr: constant")                   \
    X(BitXorK, BinaryK, "bitXor:", "a := b bitXor: constant")                \
    X(BitShiftK, BinaryK, "bitShift:", "a := b bitShift: constant")          \
    X(AndK, BinaryK, "&", "a := b & constant")                               \
    X(OrK, BinaryK, "|", "a := b | constant")                                \
    X(ShiftLeftK, BinaryK, "<<", "a := b << constant")                       \
    X(ShiftRightK, BinaryK, ">>", "a := b >> constant")                      \
    X(Less, Binary, "<", "a := b < c")                                       \
    X(Greater, Binary, ">", "a := b > c")                                    \
    X(LessEqual, Binary, "<=", "a := b <= c")                                \
    X(GreaterEqual, Binary, ">=", "a := b >= c")                             \
    X(Equal, Binary, "=", "a := b = c")                                      \
    X(NotEqual, Binary, "~=", "a := b ~= c")                                 \
    X(Identical, Binary, "==", "a := b == c, never sent")                    \
    X(NotIdentical, Binary, "~~", "a := b ~~ c, never sent")                 \
    X(Not, Unary, "not", "a := b not")                                       \
    X(IsNil, Unary, "isNil", "a := b isNil")                                 \
    X(NotNil, Unary, "notNil", "a := b notNil")                              \
    X(TestLess, Binary, "<", "branch on b < c")                              \
    X(TestGreater, Binary, ">", "branch on b > c")                           \
    X(TestLessEqual, Binary, "<=", "branch on b <= c")                       \
    X(TestGreaterEqual, Binary, ">=", "branch on b >= c")                    \
    X(TestEqual, Binary, "=", "branch on b = c")                             \
    X(TestNotEqual, Binary, "~=", "branch on b ~= c")                        \
    X(TestIdentical, Binary, "==", "branch on b == c")                       \
    X(TestLessK, BinaryK, "<", "branch on b < constant")                     \
    X(TestGreaterK, BinaryK, ">", "branch on b > constant")                  \
    X(TestLessEqualK, BinaryK, "<=", "branch on b <= constant")              \
    X(TestGreaterEqualK, BinaryK, ">=", "branch on b >= constant")           \
    X(TestEqualK, BinaryK, "=", "branch on b = constant")                    \
    X(TestNotEqualK, BinaryK, "~=", "branch on b ~= constant")               \
    X(TestIdenticalK, BinaryK, "==", "branch on b == constant")              \
    X(TestIsNil, Unary, "isNil", "branch on b isNil")                        \
    X(TestNotNil, Unary, "notNil", "branch on b notNil")                     \
    X(Jump, Jump, "", "go forward")                                          \
    X(Loop, Jump, "", "poll, and go back")                                   \
    X(JumpIfTrue, Branch, "", "go forward if the Boolean a is true")         \
    X(JumpIfFalse, Branch, "", "go forward if the Boolean a is false")       \
    X(JumpIfNil, Branch, "", "go forward if a is nil")                       \
    X(JumpIfNotNil, Branch, "", "go forward unless a is nil")                \
    X(Step, Step, "", "count a by #c towards b, poll, and loop")             \
    X(StepByOne, Step, "", "linked: a Step whose #c is 1")                   \
    X(Send0, Send, "", "a := c selector")                                    \
    X(Send1, Send, "", "a := c selector: d")                                 \
    X(Send2, Send, "", "a := c selector: d with: e")                         \
    X(SendN, SendInPlace, "", "a send with three or more arguments")         \
    X(SuperSend, SendInPlace, "", "a send to super")                         \
    X(At, Send, "at:", "a := c at: d")                                       \
    X(AtPut, Send, "at:put:", "a := c at: d put: e")                         \
    X(Size, Send, "size", "a := c size")                                     \
    X(Value0, Send, "value", "a := c value")                                 \
    X(Value1, Send, "value:", "a := c value: d")                             \
    X(Value2, Send, "value:value:", "a := c value: d value: e")              \
    X(Primitive, Primitive, "", "a := what a C++ function answers")          \
    X(EnterAtomic, None, "", "defer preemption and termination")             \
    X(LeaveAtomic, None, "", "allow them again")                             \
    X(Resume, None, "", "linked: go on in compiled code")                    \
    X(Return, Return, "", "answer a to the caller")                          \
    X(ReturnConstant, ReturnConstant, "", "answer a constant to the caller") \
    X(ReturnFromHome, Binary, "", "answer b from the activation named c")
// clang-format on

enum class Opcode : std::uint8_t {
#define SPYGLASS_OPCODE_NAME(name, operands, selector, description) name,
    SPYGLASS_OPCODES(SPYGLASS_OPCODE_NAME)
#undef SPYGLASS_OPCODE_NAME
};

struct OpcodeInfo {
    std::string_view name;
    Operands operands;
    std::string_view selector;
    std::string_view description;
};

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the rows decide the size.
inline constexpr OpcodeInfo kOpcodes[] = {
#define SPYGLASS_OPCODE_INFO(name, operands, selector, description) \
    {#name, Operands::operands, selector, description},
    SPYGLASS_OPCODES(SPYGLASS_OPCODE_INFO)
#undef SPYGLASS_OPCODE_INFO
};

inline constexpr std::size_t kOpcodeCount = sizeof(kOpcodes) / sizeof(OpcodeInfo);

constexpr const OpcodeInfo& infoOf(Opcode opcode) {
    return kOpcodes[static_cast<std::size_t>(opcode)];
}

}  // namespace spyglass
