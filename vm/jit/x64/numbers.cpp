// Arithmetic on tagged SmallIntegers and on doubles, and the way between Floats and doubles.
#include "vm/jit/graph/routines.h"
#include "vm/jit/x64/emitter.h"

namespace spyglass::jit {
namespace {

constexpr auto kIntegerMask = ~static_cast<std::int64_t>(Value::kTagMask);

asmjit::InstId instructionFor(Op op) {
    switch (op) {
        case Op::Add: return x86::Inst::kIdAdd;
        case Op::Subtract: return x86::Inst::kIdSub;
        case Op::BitAnd: return x86::Inst::kIdAnd;
        case Op::BitOr: return x86::Inst::kIdOr;
        case Op::BitXor: return x86::Inst::kIdXor;
        case Op::RawAdd: return x86::Inst::kIdAddsd;
        case Op::RawSubtract: return x86::Inst::kIdSubsd;
        case Op::RawMultiply: return x86::Inst::kIdMulsd;
        default: return x86::Inst::kIdDivsd;
    }
}

bool answersRest(Op op) {
    return op == Op::Modulo || op == Op::Remainder;
}

}  // namespace

void Emitter::emitInteger(const Node* node) {
    const x86::Gp result = resultOf(node);
    switch (node->op) {
        case Op::Increment: lea(result, x86::ptr(inRegister(node->input(0), rax), kWord)); return;
        case Op::ShiftLeft:
        case Op::ShiftRight: return emitShift(node);
        case Op::Multiply:
            if (const auto factor = node->input(1)->integer();
                factor && std::in_range<std::int32_t>(*factor)) {
                imul(rax, inRegister(node->input(0), rax), *factor);
            } else {
                move(rax, source(node->input(1)));
                sar(rax, Value::kTagBits);
                imul(rax, inRegister(node->input(0), rcx));
            }
            jo(exitOf(node));
            return move(result, rax);
        default:
            return node->op >= Op::Divide && node->op <= Op::Remainder ? emitDivision(node)
                                                                       : emitSum(node);
    }
}

/// Addition and subtraction, and the logical operators, which need no exit.
void Emitter::emitSum(const Node* node) {
    const x86::Gp result = resultOf(node);
    Operand left = source(node->input(0));
    Operand right = source(node->input(1));
    if (right == result && !node->is(Op::Subtract)) std::swap(left, right);
    const bool isInPlace = right != result && (left == result || node->state == nullptr);
    const x86::Gp work = isInPlace ? result : x86::Gp(rax);
    move(work, left);
    emit(instructionFor(node->op), work, right);
    if (node->state != nullptr && isInPlace) {
        jo(later([this, work, right, op = node->op, exit = exitOf(node)] {
            emit(instructionFor(op == Op::Add ? Op::Subtract : Op::Add), work, right);
            jmp(exit);
        }));
    } else if (node->state != nullptr) {
        jo(exitOf(node));
    }
    move(result, work);
}

void Emitter::emitShift(const Node* node) {
    Operand count = cl;
    if (const auto fixed = node->input(1)->integer()) {
        count = asmjit::Imm(*fixed & 63);
    } else {
        move(rcx, source(node->input(1)));
        shr(ecx, Value::kTagBits);
    }
    move(rax, source(node->input(0)));
    if (node->is(Op::ShiftRight)) {
        emit(x86::Inst::kIdSar, rax, count);
        and_(rax, kIntegerMask);
    } else {
        emit(x86::Inst::kIdShl, rax, count);
        mov(rdx, rax);
        emit(x86::Inst::kIdSar, rdx, count);
        emit(x86::Inst::kIdCmp, rdx, source(node->input(0)));
        jne(exitOf(node));
    }
    move(resultOf(node), rax);
}

void Emitter::emitDivision(const Node* node) {
    const std::optional<std::int64_t> divisor = node->input(1)->integer();
    if (divisor > 0 && !node->is(Op::Divide)) return divideByConstant(node, *divisor);
    const Label exit = exitOf(node);
    move(rax, source(node->input(0)));
    move(rcx, source(node->input(1)));
    test(rcx, rcx);
    jz(exit);
    divideGenerally(node->op, exit);
    move(resultOf(node), rax);
}

/// From rax and rcx to rax. Only a negative divisor can overflow.
void Emitter::divideGenerally(Op op, const Label& overflow) {
    cqo();
    idiv(rcx);
    test(rdx, rdx);
    if (op == Op::Divide) jnz(overflow);
    if (op == Op::FloorDivide || op == Op::Modulo) {
        const Label done = newLabel();
        short_().jz(done);
        if (op == Op::Modulo) mov(rax, rdx);
        xor_(op == Op::Modulo ? rax : rdx, rcx);
        short_().jns(done);
        emit(x86::Inst::kIdAdd, op == Op::Modulo ? rdx : rax,
             op == Op::Modulo ? Operand(rcx) : asmjit::Imm(-1));
        bind(done);
    }
    if (answersRest(op)) return move(rax, rdx);
    imul(rax, rax, kWord);
    if (overflow.isValid()) jo(overflow);
}

/// A dividend that is not negative is multiplied by the divisor's reciprocal, rounded up.
void Emitter::divideByConstant(const Node* node, std::int64_t divisor) {
    const Op op = node->op;
    const std::uint64_t tagged = Value::integer(divisor).bits();
    const Operand dividend = source(node->input(0));
    move(rax, dividend);
    if (std::has_single_bit(tagged) && (op == Op::FloorDivide || op == Op::Modulo)) {
        if (op == Op::FloorDivide) sar(rax, std::countr_zero(static_cast<std::uint64_t>(divisor)));
        mov(rcx, op == Op::Modulo ? tagged - kWord : static_cast<std::uint64_t>(kIntegerMask));
        and_(rax, rcx);
        return move(resultOf(node), rax);
    }
    const Label done = newLabel();
    test(rax, rax);
    js(later([this, op, tagged, done] {
        mov(rcx, tagged);
        divideGenerally(op, Label());
        jmp(done);
    }));
    __extension__ using Wide = unsigned __int128;
    const auto width = static_cast<unsigned>(std::bit_width(tagged - 1));
    mul(pooled(static_cast<std::uint64_t>((Wide{1} << (63 + width)) / tagged) + 1));
    shr(rdx, width - 1);
    if (answersRest(op)) {
        imul(rdx, pooled(tagged));
        move(rax, dividend);
        sub(rax, rdx);
    } else {
        lea(rax, x86::ptr(0, rdx, Value::kTagBits));
    }
    bind(done);
    move(resultOf(node), rax);
}

void Emitter::emitRaw(const Node* node) {
    const Node* first = node->input(0);
    switch (node->op) {
        case Op::Box: return emitBox(node);
        case Op::Unbox:
        case Op::ToRaw: return emitUnbox(node);
        case Op::IntegerToRaw:
            return integerToRaw(rawResultOf(node), inRegister(first, rcx), exitOf(node));
        case Op::RawRoot:
            move(rawResultOf(node), source(first));
            sqrtsd(rawResultOf(node), rawResultOf(node));
            return;
        case Op::RawAbs:
            move(rawResultOf(node), source(first));
            movq(xmm1, pooled(INT64_MAX));
            andps(rawResultOf(node), xmm1);
            return;
        case Op::RawRound:
            // What does not fit becomes the least number, which overflows in getting its tag.
            move(xmm0, source(first));
            roundsd(xmm0, xmm0, node->number | 8);
            cvttsd2si(rax, xmm0);
            imul(rax, rax, kWord);
            jo(exitOf(node));
            return move(resultOf(node), rax);
        default: break;
    }
    const x86::Xmm result = rawResultOf(node);
    const Operand right = source(node->input(1));
    const x86::Xmm work = right == result && source(first) != result ? xmm0 : result;
    move(work, source(first));
    emit(instructionFor(node->op), work, right);
    move(result, work);
}

void Emitter::emitBox(const Node* node) {
    const x86::Gp result = resultOf(node);
    const Operand raw = source(node->input(0));
    const Label done = newLabel();
    move(result, raw);
    rol(result, Value::kFloatRotation);
    add(result, Value::kFloatBias);
    test(result.r8(), Value::kFloatBit);
    jz(later([this, result, raw, done] {
        move(rcx, raw);
        callKeeping(addressOf(boxSlowly), true);
        lea(result, x86::ptr(rax, -kShapeOffset));
        jmp(done);
    }));
    bind(done);
}

/// With no state, the value is known to be a Float.
void Emitter::emitUnbox(const Node* node) {
    const x86::Xmm result = rawResultOf(node);
    const x86::Gp value = inRegister(node->input(0), rcx);
    const Label exit = node->state == nullptr ? Label() : exitOf(node);
    const Label done = newLabel();
    test(value.r8(), Value::kFloatBit);
    jz(later([this, result, value, exit, done, takesIntegers = node->is(Op::ToRaw)] {
        if (takesIntegers) {
            const Label other = newLabel();
            test(value.r8(), Value::kTagMask);
            jnz(other);
            integerToRaw(result, value, exit);
            jmp(done);
            bind(other);
        }
        if (exit.isValid()) {
            j(x86::negateCond(testObject(value)), exit);
            cmp(x86::dword_ptr(value, kShapeOffset), std::bit_cast<std::int32_t>(kBoxedFloatShape));
            jne(exit);
        }
        movq(result, wordIn(value, 0));
        jmp(done);
    }));
    lea(rax, x86::ptr(value, -static_cast<std::int32_t>(Value::kFloatBias)));
    ror(rax, Value::kFloatRotation);
    movq(result, rax);
    bind(done);
}

void Emitter::integerToRaw(const x86::Xmm& result, const x86::Gp& value, const Label& inexact) {
    constexpr std::uint64_t kLargestExact = Value::integer(std::int64_t{1} << 53).bits();
    mov(rax, kLargestExact);
    add(rax, value);
    cmp(rax, pooled(2 * kLargestExact));
    ja(inexact);
    mov(rax, value);
    sar(rax, Value::kTagBits);
    xorps(result, result);  // Or it would wait for what the register last held.
    cvtsi2sd(result, rax);
}

}  // namespace spyglass::jit
