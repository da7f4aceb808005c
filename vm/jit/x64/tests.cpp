// A test may jump to either label. Otherwise it leaves flags, for which it answers the condition.
#include "vm/jit/x64/emitter.h"

namespace spyglass::jit {
namespace {

constexpr std::uint64_t kFalseBits = Value::boolean(false).bits();
constexpr std::uint64_t kTrueBits = Value::boolean(true).bits();

Condition conditionOf(Test test) {
    switch (test) {
        case Test::Same: return Condition::kEqual;
        case Test::NotSame: return Condition::kNotEqual;
        case Test::Less: return Condition::kSignedLT;
        case Test::LessEqual: return Condition::kSignedLE;
        case Test::Greater: return Condition::kSignedGT;
        case Test::GreaterEqual: return Condition::kSignedGE;
        default: return Condition::kUnsignedLE;
    }
}

}  // namespace

Condition Emitter::emitTest(const Node* node, const Label& ifTrue, const Label& ifFalse) {
    const Node* first = node->input(0);
    if (first->isRaw) return testRaw(node, ifTrue, ifFalse);
    switch (node->test) {
        case Test::HasType: return testType(node, ifTrue, ifFalse);
        case Test::IsObject: return testObject(inRegister(first, rcx));
        case Test::IsWritable:
        case Test::IsNarrow: return testHeader(node->test, inRegister(first, rcx));
        case Test::IsAnswer:
            lea(eax, x86::ptr(inRegister(first, rcx),
                              -static_cast<std::int32_t>(Value::unbound().bits())));
            test(al, Value::kTagMask);
            return Condition::kNotZero;
        case Test::Within:
            // An index below 1 wraps round to a huge one.
            lea(rax, x86::ptr(inRegister(first, rax), -kWord));
            emit(x86::Inst::kIdCmp, rax, source(node->input(1)));
            return Condition::kUnsignedLT;
        default: break;
    }
    const Operand right = source(node->input(1));
    const Operand left = source(first);
    emit(x86::Inst::kIdCmp, left.isMem() && !right.isMem() ? left : Operand(inRegister(first, rax)),
         right);
    return conditionOf(node->test);
}

Condition Emitter::testObject(const x86::Gp& value) {
    lea(eax, x86::ptr(value, kShapeOffset));
    test(al, Value::kTagMask);
    return Condition::kZero;
}

Condition Emitter::testHeader(Test kind, const x86::Gp& object) {
    if (kind == Test::IsWritable) {
        test(x86::byte_ptr(object, kFlagsOffset), unsigned{Object::ReadOnly});
        return Condition::kZero;
    }
    // Text and WideText differ in this bit.
    static_assert(static_cast<int>(Format::Text) % 2 == 1 &&
                  static_cast<int>(Format::WideText) % 2 == 0);
    test(x86::byte_ptr(object, kShapeOffset), 1);
    return Condition::kNotZero;
}

Condition Emitter::testType(const Node* node, const Label& ifTrue, const Label& ifFalse) {
    const TypeTest wanted = node->typeTest();
    const x86::Gp value = inRegister(node->input(0), rcx);
    Shape shape = wanted.shape;
    switch (wanted.wanted()) {
        case kInteger: test(value.r8(), Value::kTagMask); return Condition::kZero;
        case ClassIndex::Character:
            cmp(value.r8(), Value::character(0).bits());
            return Condition::kEqual;
        case ClassIndex::UndefinedObject: cmp(value, Value::nil().bits()); return Condition::kEqual;
        case ClassIndex::False: cmp(value, kFalseBits); return Condition::kEqual;
        case ClassIndex::True: cmp(value, kTrueBits); return Condition::kEqual;
        case kBoolean:
            mov(rax, value);
            or_(rax, kTrueBits ^ kFalseBits);
            cmp(rax, kTrueBits);
            return Condition::kEqual;
        case kFloat:
            test(value.r8(), Value::kFloatBit);
            jnz(ifTrue);
            shape = kBoxedFloatShape;
            break;
        default: break;
    }
    if (wanted.isSurelyObject == 0) j(x86::negateCond(testObject(value)), ifFalse);
    if (shape != Shape()) {
        cmp(x86::dword_ptr(value, kShapeOffset), std::bit_cast<std::int32_t>(shape));
    } else {
        mov(eax, x86::dword_ptr(value, kShapeOffset));
        shr(eax, kClassShift);
        cmp(eax, static_cast<std::uint32_t>(wanted.wanted()));
    }
    return Condition::kEqual;
}

/// A comparison with NaN sets the flags for parity and for below.
Condition Emitter::testRaw(const Node* node, const Label& ifTrue, const Label& ifFalse) {
    const Test kind = node->test;
    const bool isTurned = kind == Test::RawLess || kind == Test::RawLessEqual;
    const x86::Xmm left = inRegister(node->input(isTurned ? 1 : 0), xmm0);
    emit(x86::Inst::kIdUcomisd, left, source(node->input(isTurned ? 0 : 1)));
    if (kind == Test::RawLess || kind == Test::RawGreater) return Condition::kUnsignedGT;
    if (kind == Test::RawLessEqual || kind == Test::RawGreaterEqual) return Condition::kUnsignedGE;
    jp(kind == Test::RawEqual ? ifFalse : ifTrue);
    return kind == Test::RawEqual ? Condition::kEqual : Condition::kNotEqual;
}

void Emitter::emitCheck(const Node* node) {
    const Label exit = exitOf(node);
    const Label passed = newLabel();
    j(x86::negateCond(emitTest(node, passed, exit)), exit);
    bind(passed);
}

void Emitter::emitCompare(const Node* node) {
    // It starts with the answer for NaN.
    const Label done = newLabel();
    mov(edx, node->test == Test::RawNotEqual ? 1 : 0);
    set(emitTest(node, done, done), dl);
    bind(done);
    static_assert(kTrueBits - kFalseBits == 8);
    lea(resultOf(node), x86::ptr(kFalseBits, rdx, 3));
}

void Emitter::emitBranch(const Block& block, const Block* next) {
    const Label ifTrue = labels_[block.targets[0]->index];
    const Label ifFalse = labels_[block.targets[1]->index];
    const Label following = next == nullptr ? Label() : labels_[next->index];
    const Condition condition = emitTest(block.last(), ifTrue, ifFalse);
    if (ifTrue == following) {
        j(x86::negateCond(condition), ifFalse);
        return;
    }
    j(condition, ifTrue);
    if (ifFalse != following) jmp(ifFalse);
}

}  // namespace spyglass::jit
