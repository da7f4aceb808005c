// The one table of nodes. A new one is a row here, and a case in vm/jit/x64.
//
// A SmallInteger stays tagged, since its tag is zero: it adds, compares and indexes as it is. So a
// node's result is a Value, or else a raw double.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace spyglass::jit {

enum class Result : std::uint8_t { None, Tagged, Integer, Character, Boolean, Raw };

enum Trait : std::uint8_t {
    Plain = 0,
    Movable = 1,    ///< It depends on its inputs alone, so it may be shared and hoisted.
    Droppable = 2,  ///< It may go if nothing uses its result.
    Pure = Movable | Droppable,
    Writes = 4,  ///< It may change any object.
    CallsC = 8,
    CallsGuest = 16 | Writes  ///< Its state is for the time of the call. Any other is for an exit.
};

// Columns: name, result, traits, and what it does with its inputs a, b and c and its number n.
// clang-format off
#define SPYGLASS_NODES(X)                                                                        \
    X(Constant, Tagged, Pure, "the value whose bits are n")                                      \
    X(RawConstant, Raw, Pure, "the double whose bits are n")                                     \
    X(Parameter, Tagged, Plain, "the interpreter's register n")                                  \
    X(Phi, Tagged, Droppable, "the input for the predecessor that ran")                          \
    X(Known, None, Plain, "what relies on the branch to here stays below it")                    \
    X(LoopEntry, None, Plain, "the state for checks that are hoisted to here")                   \
    X(Check, None, Movable, "exit unless the test holds")                                        \
    X(CheckHeader, None, Plain, "the same, for a test of what a call could change")              \
    X(Compare, Boolean, Pure, "whether the test holds")                                          \
    X(Increment, Integer, Pure, "a + 1, which cannot overflow")                                  \
    X(Add, Integer, Pure, "a + b; this and the next eight exit with no SmallInteger to answer")  \
    X(Subtract, Integer, Pure, "a - b")                                                          \
    X(Multiply, Integer, Pure, "a * b")                                                          \
    X(Divide, Integer, Movable, "a / b")                                                         \
    X(FloorDivide, Integer, Movable, "a // b")                                                   \
    X(Modulo, Integer, Movable, "a modulo b")                                                    \
    X(Quotient, Integer, Movable, "a quo: b")                                                    \
    X(Remainder, Integer, Movable, "a rem: b")                                                   \
    X(ShiftLeft, Integer, Pure, "a << b, where b is from 0 to 63")                               \
    X(ShiftRight, Integer, Pure, "a >> b, likewise")                                             \
    X(BitAnd, Integer, Pure, "a bitAnd: b")                                                      \
    X(BitOr, Integer, Pure, "a bitOr: b")                                                        \
    X(BitXor, Integer, Pure, "a bitXor: b")                                                      \
    X(Box, Tagged, Pure, "the Float for a")                                                      \
    X(Unbox, Raw, Movable, "the double in a, or exit")                                           \
    X(ToRaw, Raw, Movable, "the same, for a Float or an integer that a double holds")            \
    X(IntegerToRaw, Raw, Pure, "the same, for a SmallInteger")                                   \
    X(RawAdd, Raw, Pure, "a + b")                                                                \
    X(RawSubtract, Raw, Pure, "a - b")                                                           \
    X(RawMultiply, Raw, Pure, "a * b")                                                           \
    X(RawDivide, Raw, Pure, "a / b")                                                             \
    X(RawRoot, Raw, Pure, "the square root of a")                                                \
    X(RawAbs, Raw, Pure, "a without its sign")                                                   \
    X(RawRound, Integer, Movable, "a rounded in SSE's mode n, or exit")                          \
    X(CodePoint, Integer, Pure, "that of the Character a")                                       \
    X(MakeCharacter, Character, Pure, "the one with code point a")                               \
    X(ArgumentCount, Integer, Pure, "that of the Code at a")                                     \
    X(LoadFixed, Tagged, Pure, "word n of a, which never changes")                               \
    X(Load, Tagged, Droppable, "word n of a")                                                    \
    X(Store, None, Plain, "word n of a := b")                                                    \
    X(LoadElement, Tagged, Droppable, "element b of a, whose length is word n")                  \
    X(StoreElement, None, Plain, "that element := c")                                            \
    X(Allocate, Tagged, Droppable, "a new object of shape n, with the inputs for words")         \
    X(NewHome, Integer, Droppable, "a new token")                                                \
    X(Query, Tagged, CallsC, "the quick primitive at n, which changes no object")                \
    X(Primitive, Tagged, CallsC | Writes, "any other quick primitive")                           \
    X(Routine, Tagged, CallsC, "the VM's function at n, which is given the frame")               \
    X(Call, Tagged, CallsGuest, "the Code at n")                                                 \
    X(CallBlock, Tagged, CallsGuest, "the closure a")                                            \
    X(CallFound, Tagged, CallsGuest, "the Code that is the last input")                          \
    X(Send, Tagged, CallsGuest, "the method for the selector n")                                 \
    X(Poll, None, Plain, "poll, and then exit if a pair of inputs has come apart; see Recheck")  \
    X(Jump, None, Plain, "to the one successor")                                                 \
    X(Branch, None, Plain, "to the first successor if the test holds, or else the second")       \
    X(Return, None, Plain, "answer a")                                                           \
    X(ReturnFromHome, None, Plain, "answer a from the call named b, or exit")                    \
    X(Exit, None, Plain, "go on in the interpreter")

// What a Check, a Compare or a Branch asks.
#define SPYGLASS_TESTS(X)                                                                        \
    X(None) X(Same) X(NotSame) X(Less) X(LessEqual) X(Greater) X(GreaterEqual)                   \
    X(AtMost)     /* a is from 0 to b */                                                         \
    X(Within)     /* a is from 1 to b */                                                         \
    X(RawEqual) X(RawNotEqual) X(RawLess) X(RawLessEqual) X(RawGreater) X(RawGreaterEqual)       \
    X(HasType)    /* see TypeTest */                                                             \
    X(IsObject)   /* a is in the heap */                                                         \
    X(IsAnswer)   /* a is no sentinel */                                                         \
    X(IsWritable)                                                                                \
    X(IsNarrow)   /* the string a has a byte for each code point */
// clang-format on

enum class Op : std::uint8_t {
#define SPYGLASS_NODE_NAME(name, result, traits, description) name,
    SPYGLASS_NODES(SPYGLASS_NODE_NAME)
#undef SPYGLASS_NODE_NAME
};

enum class Test : std::uint8_t {
#define SPYGLASS_TEST_NAME(name) name,
    SPYGLASS_TESTS(SPYGLASS_TEST_NAME)
#undef SPYGLASS_TEST_NAME
};

struct OpInfo {
    std::string_view name;
    Result result;
    unsigned traits;
};

inline constexpr std::array kOps{
#define SPYGLASS_NODE_INFO(name, result, traits, description) OpInfo{#name, Result::result, traits},
    SPYGLASS_NODES(SPYGLASS_NODE_INFO)
#undef SPYGLASS_NODE_INFO
};

constexpr const OpInfo& infoOf(Op op) {
    return kOps[static_cast<std::size_t>(op)];
}

/// How the elements of an object are stored.
enum class Width : std::uint8_t { Value, Byte, Word };

}  // namespace spyglass::jit
