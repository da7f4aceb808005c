// What can be worked out from constants and types. The builder and the passes both ask.
#include "vm/jit/graph/graph.h"
#include "vm/object/operators.h"

namespace spyglass::jit {
namespace {

bool isTruth(Type type) {
    return type == ClassIndex::True || type == ClassIndex::False;
}

std::optional<bool> hasType(Type known, Type wanted) {
    if (known == kUnknown || (known == kBoolean && isTruth(wanted))) return std::nullopt;
    return known == wanted || (wanted == kBoolean && isTruth(known));
}

std::optional<bool> areSame(const Node* one, const Node* other, std::array<Type, 2> types) {
    if (one == other) return true;
    const auto isUnique = [](const Node* each) {
        return each->isConstant() || each->is(Op::Allocate);
    };
    if (isUnique(one) && isUnique(other)) return false;
    if (types[1] != kUnknown && hasType(types[0], types[1]) == false) return false;
    return std::nullopt;
}

std::optional<bool> compareConstants(Test test, std::int64_t left, std::int64_t right) {
    switch (test) {
        case Test::Less: return left < right;
        case Test::LessEqual: return left <= right;
        case Test::Greater: return left > right;
        case Test::GreaterEqual: return left >= right;
        case Test::AtMost: return left >= 0 && left <= right;
        case Test::Within: return left > 0 && left <= right;
        default: return std::nullopt;
    }
}

std::optional<bool> compareRaw(Test test, double left, double right) {
    switch (test) {
        case Test::RawEqual: return left == right;
        case Test::RawNotEqual: return left != right;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<bool> outcomeOf(Test test, std::int64_t number, std::span<Node* const> inputs,
                              std::array<Type, 2> types) {
    if (test == Test::HasType) return hasType(types[0], std::bit_cast<TypeTest>(number).wanted());
    if (test == Test::IsObject && types[0] != kUnknown && types[0] != kFloat) {
        return isInHeap(types[0]);
    }
    if (test == Test::IsAnswer && inputs[0]->is(Op::Allocate)) return true;
    if (test == Test::Same || test == Test::NotSame) {
        const auto same = areSame(inputs[0], inputs[1], types);
        return same ? std::optional(*same == (test == Test::Same)) : std::nullopt;
    }
    if (inputs.size() < 2) return std::nullopt;
    if (test == Test::AtMost && inputs[0]->is(Op::BitAnd) && inputs[1]->isConstant()) {
        const Node* mask = inputs[0]->input(1);
        if (mask->isConstant() && mask->number >= 0 && mask->number <= inputs[1]->number)
            return true;
    }
    if (!inputs[0]->isConstant() || !inputs[1]->isConstant()) return std::nullopt;
    return inputs[0]->isRaw ? compareRaw(test, std::bit_cast<double>(inputs[0]->number),
                                         std::bit_cast<double>(inputs[1]->number))
                            : compareConstants(test, inputs[0]->number, inputs[1]->number);
}

std::optional<Value> foldIntegers(Op op, Value left, Value right) {
    if (!Value::bothIntegers(left, right)) return std::nullopt;
    const auto with = [&](auto function) {
        Value result;
        return function(left, right, result) ? std::optional(result) : std::nullopt;
    };
    switch (op) {
        case Op::Add: return with(operators::Add::integers);
        case Op::Subtract: return with(operators::Subtract::integers);
        case Op::Multiply: return with(operators::Multiply::integers);
        case Op::FloorDivide: return with(operators::FloorDivide::integers);
        case Op::Modulo: return with(operators::Modulo::integers);
        case Op::ShiftLeft: return with(operators::ShiftLeft::integers);
        case Op::ShiftRight: return with(operators::ShiftRight::integers);
        case Op::BitAnd: return with(operators::BitAnd::integers);
        case Op::BitOr: return with(operators::BitOr::integers);
        case Op::BitXor: return with(operators::BitXor::integers);
        default: return std::nullopt;
    }
}

}  // namespace spyglass::jit
