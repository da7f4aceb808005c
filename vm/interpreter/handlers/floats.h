// Floats in the middle of an expression. Tagging and untagging one costs more than the arithmetic.
// So a result that only the next instruction reads is passed in a machine register, `carry`, and
// that instruction runs in a variant which expects it there.
#pragma once

#include <array>
#include <functional>
#include <utility>

#include "vm/heap/factory.h"
#include "vm/interpreter/handlers/sends.h"
#include "vm/object/operators.h"

namespace spyglass::handlers {

extern const std::array<Handler, kCarriers.size() + 1> kCarrierHandlers;

/// The instruction's result is the carry, and needs a box.
SLOW_PATH(boxResult) {
    ANSWER(boxFloat(vm.heap, carry));
}

/// Makes the carry the instruction's result.
template <Handler kThen = dispatch>
HANDLER(answerCarry) {
    const Value result = Value::tryFloat(carry);
    if (!result.isImmediateFloat()) [[unlikely]] {
        GOTO(boxResult);
    }
    ANSWER_THEN(result);
}

/// The same, unless the next instruction can take it as it is.
template <Handler kThen = dispatch>
HANDLER(passCarry) {
    if (pc->n == 0) GOTO(answerCarry<kThen>);
    GOTO(kCarrierHandlers[pc->n]);
}

template <typename Operator>
bool allows(double right) {
    if constexpr (requires { Operator::allows(right); }) return Operator::allows(right);
    return true;
}

/// The operand of the next instruction that is not the carry.
template <CarriedAs kPlace>
Value otherOperand(const Instruction* next, Registers fp) {
    if constexpr (kPlace == CarriedAs::LeftOfConstant) return constantOf(next);
    return fp[kPlace == CarriedAs::Left ? next->c : next->b];
}

// In these two, pc is still at the instruction that made the carry.

template <typename Operator, CarriedAs kPlace>
SLOW_PATH(carriedArithmetic) {
    const Value other = otherOperand<kPlace>(pc + 1, fp);
    if (!other.isImmediateFloat() ||
        !allows<Operator>(kPlace == CarriedAs::Right ? carry : other.asImmediateFloat()))
        [[unlikely]] {
        GOTO(answerCarry<>);
    }
    const double left = kPlace == CarriedAs::Right ? other.asImmediateFloat() : carry;
    const double right = kPlace == CarriedAs::Right ? carry : other.asImmediateFloat();
    pc += 1;
    floatMarkOf<kPlace == CarriedAs::LeftOfConstant>(pc) = 1;
    carry = Operator::floats(left, right);
    GOTO(passCarry<>);
}

template <typename Relation, CarriedAs kPlace>
SLOW_PATH(carriedTest) {
    const Value other = otherOperand<kPlace>(pc + 1, fp);
    if (!other.isImmediateFloat()) [[unlikely]] {
        GOTO(answerCarry<>);
    }
    floatMarkOf<kPlace == CarriedAs::LeftOfConstant>(pc + 1) = 1;
    if (Relation{}(carry, other.asImmediateFloat()) == (pc[1].n != 0)) {
        NEXT(targetOf(pc + 2));
    }
    NEXT(pc + 3);
}

template <std::size_t kIndex>
constexpr Handler carrierHandler() {
    using enum Opcode;
    constexpr Opcode kOpcode = kCarriers[kIndex].opcode;
    constexpr CarriedAs kPlace = kCarriers[kIndex].place;
    if constexpr (kOpcode == Add || kOpcode == AddK) {
        return carriedArithmetic<operators::Add, kPlace>;
    } else if constexpr (kOpcode == Subtract || kOpcode == SubtractK) {
        return carriedArithmetic<operators::Subtract, kPlace>;
    } else if constexpr (kOpcode == Multiply || kOpcode == MultiplyK) {
        return carriedArithmetic<operators::Multiply, kPlace>;
    } else if constexpr (kOpcode == Divide || kOpcode == DivideK) {
        return carriedArithmetic<operators::Divide, kPlace>;
    } else if constexpr (kOpcode == TestLess || kOpcode == TestLessK) {
        return carriedTest<std::less<>, kPlace>;
    } else {
        static_assert(kOpcode == TestGreater || kOpcode == TestGreaterK);
        return carriedTest<std::greater<>, kPlace>;
    }
}

inline constexpr std::array<Handler, kCarriers.size() + 1> kCarrierHandlers =
    []<std::size_t... kIndices>(std::index_sequence<kIndices...>) {
        return std::array<Handler, kCarriers.size() + 1>{nullptr, carrierHandler<kIndices>()...};
    }(std::make_index_sequence<kCarriers.size()>());

}  // namespace spyglass::handlers
