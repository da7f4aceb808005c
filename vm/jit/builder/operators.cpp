// Arithmetic and comparison. What is done in line here is what the interpreter does with no send.
#include <algorithm>

#include "vm/code/fusions.h"
#include "vm/jit/builder/builder.h"

namespace spyglass::jit {
namespace {

/// What an operator is for integers and for doubles. A relation has tests in their place.
struct OperatorRow {
    std::string_view selector;
    Op onIntegers = Op::Compare;
    std::optional<Op> onRaw;
    Test integerTest = Test::None;
    Test rawTest = Test::None;
};

constexpr std::array kOperatorRows{
    OperatorRow{"+", Op::Add, Op::RawAdd},
    OperatorRow{"-", Op::Subtract, Op::RawSubtract},
    OperatorRow{"*", Op::Multiply, Op::RawMultiply},
    OperatorRow{"/", Op::Divide, Op::RawDivide},
    OperatorRow{"//", Op::FloorDivide},
    OperatorRow{"\\\\", Op::Modulo},
    OperatorRow{"%", Op::Modulo},
    OperatorRow{"bitAnd:", Op::BitAnd},
    OperatorRow{"bitOr:", Op::BitOr},
    OperatorRow{"bitXor:", Op::BitXor},
    OperatorRow{"&", Op::BitAnd},
    OperatorRow{"|", Op::BitOr},
    OperatorRow{"bitShift:", Op::ShiftLeft},
    OperatorRow{"<<", Op::ShiftLeft},
    OperatorRow{">>", Op::ShiftRight},
    OperatorRow{"<", Op::Compare, Op::Compare, Test::Less, Test::RawLess},
    OperatorRow{">", Op::Compare, Op::Compare, Test::Greater, Test::RawGreater},
    OperatorRow{"<=", Op::Compare, Op::Compare, Test::LessEqual, Test::RawLessEqual},
    OperatorRow{">=", Op::Compare, Op::Compare, Test::GreaterEqual, Test::RawGreaterEqual},
    OperatorRow{"=", Op::Compare, Op::Compare, Test::Same, Test::RawEqual},
    OperatorRow{"~=", Op::Compare, Op::Compare, Test::NotSame, Test::RawNotEqual},
};

constexpr unsigned kAnyFloats =
    Feedback::Floats | Feedback::IntegerOnLeft | Feedback::IntegerOnRight;
constexpr std::int64_t kLargestExactInteger = std::int64_t{1} << 53;

bool isBooleanType(Type type) {
    return type == kBoolean || type == ClassIndex::True || type == ClassIndex::False;
}

bool mayBeNumber(Type type) {
    return type == kUnknown || type == kInteger || type == kFloat;
}

std::optional<Test> oppositeOf(Test test) {
    constexpr std::array kPairs{
        std::pair(Test::Same, Test::NotSame), std::pair(Test::Less, Test::GreaterEqual),
        std::pair(Test::Greater, Test::LessEqual), std::pair(Test::RawEqual, Test::RawNotEqual)};
    for (const auto& [one, other] : kPairs) {
        if (test == one || test == other) return test == one ? other : one;
    }
    return std::nullopt;
}

}  // namespace

struct Builder::Operation {
    const OperatorRow& row;
    Value selector;
    Node* left;
    Node* right;
    unsigned seen;  ///< Feedback's flags.

    [[nodiscard]] bool isRelation() const { return row.onIntegers == Op::Compare; }
    [[nodiscard]] bool isEquality() const { return row.selector == "=" || row.selector == "~="; }
    [[nodiscard]] bool isLogical() const { return row.selector == "&" || row.selector == "|"; }
};

void Builder::buildOperator(Opcode opcode) {
    const Instruction& each = instruction();
    const OpcodeInfo& info = infoOf(opcode);
    Endings endings;
    if (info.operands == Operands::Unary) {
        buildUnary(opcode, endings);
        return conclude(endings);
    }
    const bool hasConstant = info.operands == Operands::BinaryK;
    Node* right = hasConstant ? constant(linkedOperand<Value>(&each)) : reg(each.c);
    if (info.selector == "==" || info.selector == "~~") {
        const bool asksForFalse = right == constant(Value::boolean(false)) &&
                                  info.selector == "==" && isBooleanType(typeOf(reg(each.b)));
        reg(each.a) = asksForFalse ? negate(reg(each.b))
                                   : compare(info.selector == "==" ? Test::Same : Test::NotSame,
                                             reg(each.b), right);
        return;
    }
    const bool hasSeenFloats =
        (hasConstant ? floatMarkOf<true>(&each) : floatMarkOf<false>(&each)) != 0;
    const Operation operation{
        *std::ranges::find(kOperatorRows, info.selector, &OperatorRow::selector),
        vm_.opcodeSelectors.at(static_cast<std::size_t>(opcode)), reg(each.b), right,
        feedback().flags | (hasSeenFloats ? unsigned{Feedback::Floats} : 0U)};
    if (!betOnOperands(operation, endings)) buildAnyOperands(operation, endings);
    conclude(endings);
}

/// Builds the one case that is likely, if there is one. The library's feedback comes from all of
/// its callers, so there the types that are known count for more.
bool Builder::betOnOperands(const Operation& operation, Endings& endings) {
    const Type left = typeOf(operation.left);
    const Type right = typeOf(operation.right);
    const bool isShared =
        scope_->code.method.scope == spyglass::Scope::Library && scope_->caller != nullptr;
    const unsigned seen = operation.seen & ~unsigned{Feedback::FailedPrimitive};
    const bool hasSent = feedback().sendCount > 0;
    if (isInHeap(left) || left == ClassIndex::UndefinedObject) {
        sendOperator(operation, {left}, false, endings);
        return true;
    }
    if (hasLost()) return false;

    const auto mayBe = [&](Type type) {
        return (left == kUnknown || left == type) && (right == kUnknown || right == type);
    };
    const bool isInexact =
        (seen & Feedback::Overflow) != 0 && (!isShared || operation.row.onIntegers == Op::Divide);
    const bool looksIntegral =
        (seen == 0 && !hasSent) || (left == kInteger && (isShared || right == kInteger));
    if (mayBe(kInteger) && looksIntegral && !isInexact) {
        checkType(operation.left, kInteger);
        checkType(operation.right, kInteger);
        onIntegers(operation, endings);
        return true;
    }
    constexpr Type kCharacter = ClassIndex::Character;
    if (operation.isRelation() && mayBe(kCharacter) &&
        ((seen == Feedback::Characters && !hasSent) ||
         (left == kCharacter && (isShared || right == kCharacter)))) {
        checkType(operation.left, kCharacter);
        checkType(operation.right, kCharacter);
        end(endings, compare(operation.row.integerTest, operation.left, operation.right));
        return true;
    }
    if (operation.isLogical() &&
        ((seen == Feedback::Booleans && !hasSent) || isBooleanType(left))) {
        end(endings, onBooleans(operation, endings));
        return true;
    }
    if (betOnFloats(operation, endings)) return true;

    const std::vector<Type> types = seenTypes();
    if (seen != 0 || types.empty() || std::ranges::any_of(types, mayBeNumber)) return false;
    sendOperator(operation, types, false, endings);
    return true;
}

bool Builder::betOnFloats(const Operation& operation, Endings& endings) {
    const Type left = typeOf(operation.left);
    const Type right = typeOf(operation.right);
    if (!operation.row.onRaw || !mayBeNumber(left) || !mayBeNumber(right)) return false;
    const bool isShared =
        scope_->code.method.scope == spyglass::Scope::Library && scope_->caller != nullptr;
    const bool hasSeenOthers = (operation.seen & ~kAnyFloats) != 0 || feedback().sendCount > 0;
    const bool isSure = left != kUnknown && right != kUnknown;
    if (hasSeenOthers && !isSure && !(isShared && left == kFloat)) return false;

    // One of the two must be a Float, since two integers would have an integer for an answer.
    const bool leftMayBeInteger =
        left == kInteger || (left == kUnknown && (operation.seen & Feedback::IntegerOnLeft) != 0);
    const bool rightMayBeInteger =
        right == kInteger ||
        (right == kUnknown && (operation.seen & Feedback::IntegerOnRight) != 0);
    if (leftMayBeInteger && rightMayBeInteger) return false;
    Node* one = toRaw(operation.left, leftMayBeInteger);
    Node* other = toRaw(operation.right, rightMayBeInteger);
    end(endings, onFloats(operation, one, other));
    return true;
}

/// Two SmallIntegers in line, two Floats too if there have been any, and a send for the rest.
void Builder::buildAnyOperands(const Operation& operation, Endings& endings) {
    std::vector<Path> others;
    const auto forBoth = [&](Type type, const auto& build) {
        const auto mayBe = [&](const Node* each) {
            return typeOf(each) == kUnknown || typeOf(each) == type;
        };
        if (path_.block == nullptr || !mayBe(operation.left) || !mayBe(operation.right)) return;
        others = {forkOnType(operation.left, type)};
        others.push_back(forkOnType(operation.right, type));
        build();
        std::erase_if(others, [](const Path& each) { return each.block == nullptr; });
        if (!others.empty()) join(others);
    };
    const bool mayOverflow = hasLost(Cause::Overflow) || hasLost(Cause::Range) ||
                             (operation.seen & Feedback::Overflow) != 0;
    if (!mayOverflow) forBoth(kInteger, [&] { onIntegers(operation, endings); });
    const bool hasSeenFloats = (operation.seen & kAnyFloats) != 0;
    if (operation.row.onRaw && hasSeenFloats && !hasLost(Cause::Range)) {
        forBoth(kFloat, [&] {
            Node* left = toRaw(operation.left, false);
            end(endings, onFloats(operation, left, toRaw(operation.right, false)));
        });
    }
    if (operation.isRelation() && (operation.seen & Feedback::Characters) != 0) {
        forBoth(ClassIndex::Character, [&] {
            end(endings, compare(operation.row.integerTest, operation.left, operation.right));
        });
    }
    if (path_.block == nullptr) return;

    // Numbers come first, since their primitives run with no poll, as the fast paths do.
    std::vector<Type> types{kInteger};
    if (operation.row.onRaw) types.push_back(kFloat);
    for (const Type each : seenTypes()) {
        if (!mayBeNumber(each)) types.push_back(each);
    }
    constexpr unsigned kMixed = Feedback::IntegerOnLeft | Feedback::IntegerOnRight;
    if (!mayOverflow && feedback().sendCount == 0 && (operation.seen & kMixed) == 0 &&
        !endings.empty()) {
        path_.block->isCold = true;
    }
    sendOperator(operation, types, true, endings);
}

void Builder::sendOperator(const Operation& operation, std::vector<Type> types, bool isOpen,
                           Endings& endings) {
    constexpr Type kSymbol = ClassIndex::ByteSymbol;
    if (isOpen) {
        for (const Type each : {kInteger, kFloat, ClassIndex::Character, kSymbol, ClassIndex::True,
                                ClassIndex::False}) {
            requireLibraryMethod(each, operation.selector);
        }
    }
    if (operation.isEquality() && std::ranges::count(types, kSymbol) > 0) {
        std::vector<Path> others;
        const bool isOnly = !isOpen && types.size() == 1 && !hasLost();
        for (Node* each : {operation.left, operation.right}) {
            if (isOnly && (each == operation.left || !feedback().has(Feedback::FailedPrimitive))) {
                checkType(each, kSymbol);
            } else if (const Path other = forkOnType(each, kSymbol); other.block != nullptr) {
                others.push_back(other);
            }
        }
        end(endings, compare(operation.row.integerTest, operation.left, operation.right));
        if (others.empty()) return;
        join(others);
    }
    Message message{
        operation.selector, {operation.left, operation.right}, scope_->code.spareWindow()};
    rate(message, feedback().sendCount);
    dispatch(message, types, isOpen, endings);
}

void Builder::onIntegers(const Operation& operation, Endings& endings) {
    Node* left = operation.left;
    Node* right = operation.right;
    const Op op = operation.row.onIntegers;
    if (operation.isRelation())
        return end(endings, compare(operation.row.integerTest, left, right));
    if (op != Op::ShiftLeft && op != Op::ShiftRight)
        return end(endings, arithmetic(op, left, right));
    if (operation.row.selector == "bitShift:") {
        const Path leftwards = fork(Test::Less, {right, graph_.integer(0)});
        if (path_.block != nullptr) {
            end(endings,
                shift(Op::ShiftRight, left, arithmetic(Op::Subtract, graph_.integer(0), right)));
        }
        resume(leftwards);
    }
    if (path_.block != nullptr) end(endings, shift(op, left, right));
}

Node* Builder::shift(Op op, Node* value, Node* count) {
    Node* anchor = check(Test::AtMost, {count, graph_.integer(63)}, Cause::Range);
    Node* result = arithmetic(op, value, count);
    if (!result->isConstant()) result->anchor = anchor;
    return result;
}

Node* Builder::arithmetic(Op op, Node* left, Node* right) {
    if (left->isConstant() && right->isConstant()) {
        if (const auto known = foldIntegers(op, left->value(), right->value()))
            return constant(*known);
    }
    Node* node = add(op, {left, right});
    const bool divides = op >= Op::FloorDivide && op <= Op::Remainder;
    const bool isSafe = op >= Op::ShiftRight || (divides && right->integer() > 0);
    return isSafe ? node : mayExit(node, Cause::Overflow);
}

Node* Builder::onFloats(const Operation& operation, Node* left, Node* right) {
    if (operation.isRelation()) return compare(operation.row.rawTest, left, right);
    if (operation.row.onRaw == Op::RawDivide)
        check(Test::RawNotEqual, {right, graph_.raw(0)}, Cause::Range);
    return add(Op::Box, {add(*operation.row.onRaw, {left, right})});
}

/// Ends the path on which the left operand decides, and answers the value on the other.
Node* Builder::onBooleans(const Operation& operation, Endings& endings) {
    for (Node* each : {operation.left, operation.right}) {
        check(Test::HasType, {each}, Cause::Class, testFor(kBoolean));
    }
    Node* decisive = constant(Value::boolean(operation.row.selector == "|"));
    const Path otherwise = fork(Test::Same, {operation.left, decisive});
    end(endings, decisive);
    resume(otherwise);
    return operation.right;
}

Node* Builder::toRaw(Node* value, bool mayBeInteger) {
    if (value->is(Op::Box)) return value->input(0);
    const Type type = typeOf(value);
    if (value->isConstant() && type == kFloat) return graph_.raw(floatOf(value->value()));
    if (mayBeInteger && value->integer() && std::abs(*value->integer()) <= kLargestExactInteger) {
        return graph_.raw(static_cast<double>(*value->integer()));
    }
    if (mayBeInteger && type == kInteger) {
        Node* raw = mayExit(add(Op::IntegerToRaw, {value}), Cause::Range);
        raw->anchor = anchorOf(value);
        return raw;
    }
    const bool isEither = mayBeInteger && type == kUnknown;
    Node* raw = mayExit(add(isEither ? Op::ToRaw : Op::Unbox, {value}), Cause::Class);
    if (!isEither && type == kUnknown) learn(value, kFloat, raw);
    return raw;
}

Node* Builder::negate(Node* boolean) {
    if (const auto opposite = boolean->is(Op::Compare) ? oppositeOf(boolean->test) : std::nullopt) {
        return compare(*opposite, boolean->input(0), boolean->input(1));
    }
    return compare(Test::Same, boolean, constant(Value::boolean(false)));
}

void Builder::buildUnary(Opcode opcode, Endings& endings) {
    const Value selector = vm_.opcodeSelectors.at(static_cast<std::size_t>(opcode));
    Node* operand = reg(instruction().b);
    if (opcode != Opcode::Not && vm_.nilTestsAreStandard) {
        compiled_.lookups.push_back({selector, ClassIndex::None});
        const Test test = infoOf(opcode).selector == "isNil" ? Test::Same : Test::NotSame;
        return end(endings, compare(test, operand, constant(Value::nil())));
    }
    if (opcode == Opcode::Not) {
        Path otherwise;
        if (feedback().sendCount == 0 && !hasLost()) {
            check(Test::HasType, {operand}, Cause::Class, testFor(kBoolean));
        } else {
            otherwise = fork(Test::HasType, {operand}, testFor(kBoolean));
        }
        end(endings, negate(operand));
        resume(otherwise);
        if (path_.block == nullptr) return;
    }
    Message message{selector, {operand}, scope_->code.spareWindow()};
    rate(message, feedback().sendCount);
    dispatch(message, seenTypes(), true, endings);
}

}  // namespace spyglass::jit
