// Arithmetic and comparison. Two SmallIntegers or two immediate Floats stay in the handler. Other
// numbers that fit a double go to a slow path, and everything else is sent as a message.
#pragma once

#include <concepts>
#include <functional>
#include <optional>

#include "vm/interpreter/handlers/floats.h"
#include "vm/interpreter/handlers/sends.h"
#include "vm/object/operators.h"

namespace spyglass::handlers {

enum class Right : bool { Register, Constant };

/// Whether a comparison leaves a Boolean, or takes the jump that follows it.
enum class Use : bool { Answer, Branch };

template <Right kRight>
Value rightOf(const Instruction* pc, Registers fp) {
    return kRight == Right::Constant ? constantOf(pc) : fp[pc->c];
}

template <typename Operator>
concept OnFloats = requires { Operator::floats(0.0, 0.0); };

/// Whether it is a Float, or an integer that a Float holds exactly.
inline bool fitsDouble(Value value) {
    constexpr std::int64_t kExact = std::int64_t{1} << 53;
    if (value.isInteger()) return value.asInteger() >= -kExact && value.asInteger() <= kExact;
    return isFloat(value);
}

inline double toDouble(Value value) {
    return value.isInteger() ? static_cast<double>(value.asInteger()) : floatOf(value);
}

/// For numbers that the slow path takes as doubles.
inline void noteFloats(Feedback& feedback, Value left, Value right) {
    feedback.flags |= left.isInteger()    ? Feedback::IntegerOnLeft
                      : right.isInteger() ? Feedback::IntegerOnRight
                                          : Feedback::Floats;
}

template <typename Operator, Right kRight>
SLOW_PATH(mixedArithmetic) {
    const Value left = fp[pc->b];
    const Value right = rightOf<kRight>(pc, fp);
    Feedback& feedback = codeOf(fp).feedbackAt(pc);
    if (Value::bothIntegers(left, right)) feedback.flags |= Feedback::Overflow;
    if constexpr (OnFloats<Operator>) {
        if (!Value::bothIntegers(left, right) && fitsDouble(left) && fitsDouble(right) &&
            allows<Operator>(toDouble(right))) {
            noteFloats(feedback, left, right);
            carry = Operator::floats(toDouble(left), toDouble(right));
            GOTO(passCarry<>);
        }
    } else if constexpr (requires { Operator::booleans(true, true); }) {
        if (left.isBoolean() && right.isBoolean()) {
            feedback.flags |= Feedback::Booleans;
            ANSWER(Value::boolean(Operator::booleans(left.isTrue(), right.isTrue())));
        }
    }
    GOTO(sendOperatorAfterAll);
}

template <typename Operator, Right kRight, Handler kThen>
HANDLER(arithmetic) {
    const Value left = fp[pc->b];
    const Value right = rightOf<kRight>(pc, fp);
    if (Value::bothIntegers(left, right)) [[likely]] {
        Value result;
        if (Operator::integers(left, right, result)) [[likely]] {
            ANSWER_THEN(result);
        }
    } else if constexpr (OnFloats<Operator>) {
        if (Value::bothImmediateFloats(left, right) && allows<Operator>(right.asImmediateFloat()))
            [[likely]] {
            floatMarkOf<kRight == Right::Constant>(pc) = 1;
            carry = Operator::floats(left.asImmediateFloat(), right.asImmediateFloat());
            GOTO(passCarry<kThen>);
        }
    }
    GOTO((mixedArithmetic<Operator, kRight>));
}

/// Ends a comparison. Each outcome of a branch gets a dispatch of its own, which predicts better.
#define CONCLUDE(use, truth)               \
    if constexpr ((use) == Use::Answer) {  \
        fp[pc->a] = Value::boolean(truth); \
        THEN(pc + 1);                      \
    } else {                               \
        if ((truth) == (pc->n != 0)) {     \
            NEXT(targetOf(pc + 1));        \
        }                                  \
        THEN(pc + 2);                      \
    }

template <typename Relation>
concept Equality =
    std::same_as<Relation, std::equal_to<>> || std::same_as<Relation, std::not_equal_to<>>;

/// Whether the receiver is known to answer `=` as it does `==`.
inline bool equalsOnlyItself(Value receiver, const Vm& vm) {
    const Value selector = vm.opcodeSelectors[static_cast<std::size_t>(Opcode::Equal)];
    const CallTarget* target = vm.sendCache.peek(classIndexOf(receiver), selector);
    return target != nullptr && target->kind == CallTarget::Kind::Identity;
}

template <typename Relation, Right kRight, Use kUse, Handler kThen = dispatch>
SLOW_PATH(mixedComparison) {
    constexpr Shape kSymbolShape(ClassIndex::ByteSymbol, Format::Text);
    const Value left = fp[pc->b];
    const Value right = rightOf<kRight>(pc, fp);
    bool truth = false;
    Feedback& feedback = codeOf(fp).feedbackAt(pc);
    const bool asksSymbol = Equality<Relation> && hasShape(left, kSymbolShape);
    if (asksSymbol && !hasShape(right, kSymbolShape)) feedback.flags |= Feedback::FailedPrimitive;
    if (left.isCharacter() && right.isCharacter()) {
        feedback.flags |= Feedback::Characters;
        truth = Relation{}(left.bits(), right.bits());
    } else if (asksSymbol && hasShape(right, kSymbolShape)) {
        noteOperatorSend(pc, fp);
        truth = Relation{}(left.bits(), right.bits());
    } else if (fitsDouble(left) && fitsDouble(right)) {
        noteFloats(feedback, left, right);
        truth = Relation{}(toDouble(left), toDouble(right));
    } else if (std::same_as<Relation, std::equal_to<>> && equalsOnlyItself(left, vm)) {
        noteOperatorSend(pc, fp);
        truth = left == right;
    } else {
        GOTO(sendOperatorAfterAll);
    }
    CONCLUDE(kUse, truth)
}

template <typename Relation, Right kRight, Use kUse, Handler kThen>
HANDLER(comparison) {
    const Value left = fp[pc->b];
    const Value right = rightOf<kRight>(pc, fp);
    if (Value::bothIntegers(left, right)) [[likely]] {
        CONCLUDE(kUse, Relation{}(operators::tagged(left), operators::tagged(right)))
    }
    if (Value::bothImmediateFloats(left, right)) {
        floatMarkOf<kRight == Right::Constant>(pc) = 1;
        CONCLUDE(kUse, Relation{}(left.asImmediateFloat(), right.asImmediateFloat()))
    }
    GOTO((mixedComparison<Relation, kRight, kUse>));
}

template <bool kSame, Right kRight, Use kUse, Handler kThen>
HANDLER(identity) {
    CONCLUDE(kUse, (fp[pc->b] == rightOf<kRight>(pc, fp)) == kSame)
}

template <bool kNil, Use kUse, Handler kThen>
HANDLER(nilTest) {
    if (!vm.nilTestsAreStandard) [[unlikely]] {
        GOTO(sendOperatorAfterAll);
    }
    CONCLUDE(kUse, fp[pc->b].isNil() == kNil)
}

template <Handler kThen>
HANDLER(negation) {
    const Value operand = fp[pc->b];
    if (!operand.isBoolean()) [[unlikely]] {
        GOTO(sendOperatorAfterAll);
    }
    ANSWER_THEN(Value::boolean(operand.isFalse()));
}

}  // namespace spyglass::handlers
