// Reading, writing and making objects.
#include "vm/jit/graph/routines.h"
#include "vm/jit/x64/emitter.h"

namespace spyglass::jit {
namespace {

/// From a tagged integer to the place of a Character's code point.
constexpr unsigned kCharacterShift = 8 - Value::kTagBits;

}  // namespace

void Emitter::emitAccess(const Node* node) {
    const x86::Gp result = resultOf(node);
    if (node->is(Op::Allocate)) return emitAllocate(node);
    if (node->is(Op::NewHome)) {
        const x86::Mem last = x86::qword_ptr(rbx, machine_.fields.lastHomeToken);
        mov(result, last);
        inc(result);
        mov(last, result);
        shl(result, Value::kTagBits);
        return;
    }
    const x86::Gp first = inRegister(node->input(0), rcx);
    switch (node->op) {
        case Op::CodePoint:
            move(result, first);
            shr(result, 8);
            shl(result, Value::kTagBits);
            break;
        case Op::MakeCharacter:
            move(result, first);
            shl(result, kCharacterShift);
            or_(result, Value::character(0).bits());
            break;
        case Op::ArgumentCount:
            movzx(result.r32(), x86::byte_ptr(first, machine_.codeFields.argumentCount));
            shl(result.r32(), Value::kTagBits);
            break;
        case Op::Store: emitStore(node, first, wordIn(first, node->number)); break;
        case Op::StoreElement: emitStore(node, first, elementOf(node, first)); break;
        case Op::LoadElement:
            emit(node->width == Width::Byte ? x86::Inst::kIdMovzx : x86::Inst::kIdMov,
                 node->width == Width::Value ? result : result.r32(), elementOf(node, first));
            if (node->width != Width::Value) shl(result, Value::kTagBits);
            break;
        default: mov(result, wordIn(first, node->number));
    }
}

/// It may use rdx.
x86::Mem Emitter::elementOf(const Node* node, const x86::Gp& object) {
    const std::int32_t first = wordIn(object, node->number + 1).offsetLo32();
    if (node->width == Width::Value)
        return x86::qword_ptr(object, inRegister(node->input(1), rdx), 0, first - kWord);
    move(rdx, source(node->input(1)));
    shr(rdx, Value::kTagBits);
    return node->width == Width::Byte ? x86::byte_ptr(object, rdx, 0, first - 1)
                                      : x86::dword_ptr(object, rdx, 2, first - 4);
}

void Emitter::emitStore(const Node* node, const x86::Gp& object, const x86::Mem& place) {
    const Node* stored = node->input(node->inputs.size() - 1);
    if (node->width != Width::Value) {
        move(rax, source(stored));
        shr(rax, Value::kTagBits);
        return move(place, node->width == Width::Byte ? Operand(al) : Operand(eax));
    }
    if (stored->isConstant() && std::in_range<std::int32_t>(stored->number) &&
        !mayBeInHeap(stored->type)) {
        return move(place, source(stored));
    }
    const x86::Gp value = inRegister(stored, rax);
    mov(place, value);
    if (!node->needsBarrier) return;

    const Machine::Fields& fields = machine_.fields;
    const Label done = newLabel();
    test(x86::byte_ptr(object, kFlagsOffset), unsigned{Object::Old});
    short_().jz(done);
    move(rax, value);
    sub(rax, x86::qword_ptr(rbx, fields.barrierStart));
    cmp(rax, x86::qword_ptr(rbx, fields.barrierBytes));
    jb(later([this, object, place, done, keepsRaw = locations_.hasRawValues()] {
        // A small object is remembered only once.
        movzx(eax, x86::byte_ptr(object, kFlagsOffset));
        and_(eax, Object::Remembered | Object::Large);
        xor_(eax, unsigned{Object::Remembered});
        or_(rax, x86::qword_ptr(rbx, machine_.fields.marker));
        jz(done);
        lea(rdx, place);
        move(rcx, object);
        callKeeping(addressOf(noteStore), keepsRaw);
        jmp(done);
    }));
    bind(done);
}

void Emitter::emitAllocate(const Node* node) {
    const auto bytes = static_cast<std::int32_t>(node->inputs.size() + 1) * kWord;
    const x86::Mem top = x86::qword_ptr(rbx, machine_.fields.top);
    const Label made = newLabel();
    mov(rax, top);
    lea(rcx, x86::ptr(rax, bytes));
    cmp(rcx, x86::qword_ptr(rbx, machine_.fields.limit));
    ja(later([this, bytes, made, shape = node->number, keepsRaw = locations_.hasRawValues()] {
        mov(ecx, shape);
        mov(edx, bytes);
        callKeeping(addressOf(allocateSlowly), keepsRaw);
        jmp(made);
    }));
    mov(top, rcx);
    move(x86::qword_ptr(rax), std::in_range<std::int32_t>(node->number)
                                  ? Operand(asmjit::Imm(node->number))
                                  : pooled(static_cast<std::uint64_t>(node->number)));
    bind(made);
    std::int32_t offset = 0;
    node->forEachInput(
        [&](const Node* each) { move(x86::qword_ptr(rax, offset += kWord), source(each)); });
    lea(resultOf(node), x86::ptr(rax, -kShapeOffset));
}

void Emitter::callKeeping(std::uint64_t routine, bool keepsRaw) {
    mov(rax, routine);
    call(pooled(addressOf(machine_.trampolines.callKeeping.at(keepsRaw ? 1 : 0))));
}

}  // namespace spyglass::jit
