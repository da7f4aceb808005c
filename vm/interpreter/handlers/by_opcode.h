// Gives each opcode its handler. `kThen` is what follows the instruction's fast path: a dispatch,
// or the next instruction of a fused run. One that always leaves its run ignores it.
#pragma once

#include "vm/interpreter/handlers/arithmetic.h"
#include "vm/interpreter/handlers/control.h"
#include "vm/interpreter/handlers/data.h"
#include "vm/interpreter/handlers/sends.h"
#include "vm/interpreter/handlers/tiers.h"

namespace spyglass::handlers {

template <Opcode kOpcode, Handler kThen>
inline constexpr Handler kHandlerOf = nullptr;

#define ON(name, ...)        \
    template <Handler kThen> \
    inline constexpr Handler kHandlerOf<Opcode::name, kThen> = __VA_ARGS__

#define ARITHMETIC(name, Operator)                                     \
    ON(name, arithmetic<operators::Operator, Right::Register, kThen>); \
    ON(name##K, arithmetic<operators::Operator, Right::Constant, kThen>)

#define COMPARISON(name, Relation)                                             \
    ON(name, comparison<Relation, Right::Register, Use::Answer, kThen>);       \
    ON(Test##name, comparison<Relation, Right::Register, Use::Branch, kThen>); \
    ON(Test##name##K, comparison<Relation, Right::Constant, Use::Branch, kThen>)

ON(Move, move<kThen>);
ON(LoadConstant, loadConstant<kThen>);
ON(LoadNils, loadNils<kThen>);
ON(LoadName, namedField);
ON(StoreName, namedField);
ON(LoadField, loadField<kThen>);
ON(StoreField, storeField<kThen>);
ON(LoadGlobal, loadGlobal<kThen>);
ON(StoreGlobal, storeGlobal<kThen>);
ON(MakeBox, allocate<NewBox, kThen>);
ON(LoadBox, loadBox<kThen>);
ON(StoreBox, store<BoxPlace, kThen>);
ON(MakeArray, allocate<NewArray, kThen>);
ON(StoreElement, store<ElementPlace, kThen>);
ON(MakeClosure, allocate<NewClosure, kThen>);
ON(MakeHome, makeHome);
ON(IsTracing, isTracing);

ARITHMETIC(Add, Add);
ARITHMETIC(Subtract, Subtract);
ARITHMETIC(Multiply, Multiply);
ARITHMETIC(Divide, Divide);
ARITHMETIC(FloorDivide, FloorDivide);
ARITHMETIC(Modulo, Modulo);
ARITHMETIC(Percent, Modulo);
ARITHMETIC(BitAnd, BitAnd);
ARITHMETIC(BitOr, BitOr);
ARITHMETIC(BitXor, BitXor);
ARITHMETIC(BitShift, BitShift);
ARITHMETIC(And, And);
ARITHMETIC(Or, Or);
ARITHMETIC(ShiftLeft, ShiftLeft);
ARITHMETIC(ShiftRight, ShiftRight);

COMPARISON(Less, std::less<>);
COMPARISON(Greater, std::greater<>);
COMPARISON(LessEqual, std::less_equal<>);
COMPARISON(GreaterEqual, std::greater_equal<>);
COMPARISON(Equal, std::equal_to<>);
COMPARISON(NotEqual, std::not_equal_to<>);

ON(Identical, identity<true, Right::Register, Use::Answer, kThen>);
ON(NotIdentical, identity<false, Right::Register, Use::Answer, kThen>);
ON(TestIdentical, identity<true, Right::Register, Use::Branch, kThen>);
ON(TestIdenticalK, identity<true, Right::Constant, Use::Branch, kThen>);
ON(Not, negation<kThen>);
ON(IsNil, nilTest<true, Use::Answer, kThen>);
ON(NotNil, nilTest<false, Use::Answer, kThen>);
ON(TestIsNil, nilTest<true, Use::Branch, kThen>);
ON(TestNotNil, nilTest<false, Use::Branch, kThen>);

ON(Jump, jump<kThen>);
ON(Loop, loop<kThen>);
ON(JumpIfTrue, jumpIf<true, kThen>);
ON(JumpIfFalse, jumpIf<false, kThen>);
ON(JumpIfNil, jumpIfNil<true, kThen>);
ON(JumpIfNotNil, jumpIfNil<false, kThen>);
ON(Step, step<kThen>);
ON(StepByOne, stepByOne<kThen>);

ON(Send0, send<0, kThen>);
ON(Send1, send<1, kThen>);
ON(Send2, send<2, kThen>);
ON(SendN, send<0, kThen>);  // The arguments of these two are in place already.
ON(SuperSend, send<0, kThen>);
ON(At, at<kThen>);
ON(AtPut, atPut<kThen>);
ON(Size, size<kThen>);
ON(Value0, callBlock<0>);
ON(Value1, callBlock<1>);
ON(Value2, callBlock<2>);
ON(Primitive, primitive<Tracing::Off>);
ON(EnterAtomic, enterAtomic);
ON(LeaveAtomic, leaveAtomic);
ON(Resume, resumeCompiled);
ON(Return, returnRegister);
ON(ReturnConstant, returnConstant);
ON(ReturnFromHome, returnNonLocally);

#undef COMPARISON
#undef ARITHMETIC
#undef ON

}  // namespace spyglass::handlers
