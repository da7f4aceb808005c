// Calls, returns and polls. See machine.h for how guest code calls guest code.
//
// A callee starts with its frame at rbp and its Code in rax. It returns with rbp still there, and
// its answer in rax.
#include <cstring>

#include "vm/jit/graph/routines.h"
#include "vm/jit/x64/emitter.h"

namespace spyglass::jit {

Label Emitter::emitCallEntry() {
    const Label entry = here();
    pop(rcx);
    lea(rax, x86::ptr(rbp, static_cast<std::int32_t>(graph_.frameBytes)));
    cmp(rax, stackLimit());
    ja(leadingTo(machine_.trampolines.leaveToEnter));
    if (!graph_.captureCount) return entry;
    mov(rax, slotAt(kSelfRegister));
    move(slotAt(kSelfRegister), wordIn(rax, 1));
    for (std::int32_t index = 0; index < *graph_.captureCount; ++index) {
        move(slotAt(1 + graph_.argumentCount + index),
             wordIn(rax, std::int64_t{Closure::kFixedSlots} + index));
    }
    return entry;
}

/// Its other arguments are in place.
void Emitter::callRoutine(std::uint64_t routine) {
    lea(rdi, x86::ptr(rbx, machine_.fields.vm));
    call(pooled(routine));
}

void Emitter::emitCallOfC(const Node* node) {
    std::int32_t offset = -kWord;
    node->forEachInput(
        [&](const Node* each) { move(x86::qword_ptr(rsp, offset += kWord), source(each)); });
    mov(rsi, node->is(Op::Routine) ? rbp : rsp);
    callRoutine(static_cast<std::uint64_t>(node->number));
    locations_.loseRegistersTo(node);
    move(resultOf(node), rax);
}

void Emitter::emitCall(const Node* node) {
    const std::int32_t window = node->window;
    Safepoint& safepoint = locations_.describe(node, Safepoint::Kind::Call);
    safepoint.stub.a = static_cast<Register>(window - kFrameHeaderSize);
    safepoint.stub.b = node->window;

    std::int32_t next = window;
    node->forEachInput([&](const Node* each) { move(slotAt(next++), source(each)); });
    const x86::Gp receiver = node->is(Op::Call) ? x86::Gp(rsi) : inRegister(node->input(0), rsi);
    add(rbp, window * kWord);
    mov(rax, addressOf(&safepoint.stub));
    mov(x86::qword_ptr(rbp, kReturnPcOffset), rax);
    mov(x86::qword_ptr(rbp, kLinkOffset), safepoint.stub.a | (window << 16));
    if (node->is(Op::Call)) {
        mov(rax, node->number);
    } else if (node->is(Op::CallBlock)) {
        mov(rax, wordIn(receiver, 0));
    } else if (node->is(Op::CallFound)) {
        mov(rax, slotAt(next - window - 1));
    } else {
        move(rsi, receiver);
        findMethod(node);
    }
    mov(x86::qword_ptr(rbp, kCodeOffset), rax);
    call(x86::qword_ptr(rax, machine_.codeFields.machineEntry));

    resumptions_.emplace_back(here(), &safepoint);
    sub(rbp, window * kWord);
    if (isStressed_) {
        stress(later([this, &safepoint] {
            mov(slotAt(safepoint.stub.a), rax);
            mov(rax, addressOf(&safepoint));
            jmp(leadingTo(machine_.trampolines.leaveStressed));
        }));
    }
    locations_.loseRegistersTo(node);
    move(resultOf(node), rax);
    mark_.reset();
}

/// From the receiver in rsi to the Code in rax.
void Emitter::findMethod(const Node* send) {
    const Value selector = send->value();
    const Label classified = newLabel();
    const Label found = newLabel();
    j(x86::negateCond(testObject(rsi)), later([this, classified] {
          and_(esi, detail::kImmediateClasses.size() - 1);
          mov(rax, addressOf(detail::kImmediateClasses.data()));
          mov(ecx, x86::dword_ptr(rax, rsi, 2));
          jmp(classified);
      }));
    mov(ecx, x86::dword_ptr(rsi, kShapeOffset));
    shr(ecx, kClassShift);
    bind(classified);
    mov(rdx, SendTable::keyOf(selector));
    add(rdx, rcx);
    add(ecx, SendTable::hashOf(selector));
    and_(ecx, SendTable::kSize - 1);
    shl(ecx, std::countr_zero(sizeof(SendTable::Entry)));
    mov(rax, addressOf(machine_.sends.entries()));
    cmp(rdx, x86::qword_ptr(rax, rcx));
    jne(later([this, selector, found, count = send->inputs.size() - 1] {
        mov(rsi, rbp);
        mov(rdx, selector.bits());
        mov(ecx, count);
        callRoutine(addressOf(lookUp));
        test(rax, rax);
        jnz(found);
        jmp(leadingTo(machine_.trampolines.leaveWithNoMethod));
    }));
    mov(rax, x86::qword_ptr(rax, rcx, 0, offsetof(SendTable::Entry, code)));
    bind(found);
}

/// Only the slow path stores the values, where the collector finds them, and fetches them again.
void Emitter::emitPoll(const Node* node) {
    Safepoint& safepoint = locations_.describe(node, Safepoint::Kind::Poll);
    Label changed;
    if (!node->rechecks.empty()) {
        Safepoint& exit = compiled_.make<Safepoint>(1).front() = safepoint;
        exit.kind = Safepoint::Kind::Exit;
        exit.cause = Cause::Shared;
        changed = exitTo(exit);
    }
    std::vector<std::pair<Operand, x86::Mem>> held;
    for (const Node* each : node->survivors) {
        if (const Operand now = source(each); now.isReg())
            held.emplace_back(now, slotAt(each->slot));
    }
    const Label done = newLabel();
    cmp(rbp, stackLimit());
    ja(later([this, node, &safepoint, changed, done, held = std::move(held)] {
        for (const auto& [reg, slot] : held) {
            move(slot, reg);
        }
        mov(rax, addressOf(&safepoint));
        jmp(leadingTo(machine_.trampolines.leaveToPoll));

        resumptions_.emplace_back(here(), &safepoint);
        const auto stored = [&](const Node* each) {
            return each->isConstant() ? source(each) : slotAt(each->slot);
        };
        for (std::size_t index = 0; index < node->rechecks.size(); ++index) {
            const Recheck& recheck = node->rechecks[index];
            move(rcx, stored(node->input(2 * index)));
            if (recheck.test == Test::None) {
                mov(rax, wordIn(rcx, recheck.word));
                emit(x86::Inst::kIdCmp, rax, stored(node->input((2 * index) + 1)));
            }
            j(x86::negateCond(recheck.test == Test::None ? Condition::kEqual
                                                         : testHeader(recheck.test, rcx)),
              changed);
        }
        for (const auto& [reg, slot] : held) {
            move(reg, slot);
        }
        mark_.reset();
        markPosition(node->position);
        jmp(done);
    }));
    bind(done);
}

void Emitter::emitReturn(const Node* node) {
    if (node->is(Op::ReturnFromHome)) {
        // Only the exit needs the values, but it is rare enough for them all to be kept.
        const Label exit = exitOf(node);
        move(rdx, source(node->input(1)));
        mov(rcx, rbp);
        callKeeping(addressOf(findHome), locations_.hasRawValues());
        cmp(rax, rbp);
        je(exit);
        mov(rdx, rax);
    }
    move(rax, source(node->input(0)));
    if (node->is(Op::ReturnFromHome)) {
        mov(rbp, rdx);
    } else {
        lookForTick();
    }
    returnToCaller(leadingTo(machine_.trampolines.leaveToReturn));
}

/// While a profile records, a frame does not go without the sample that is due in it.
void Emitter::lookForTick() {
    // cmp rbp, [rbx]; ja slowPath
    const std::size_t number = compiled_.patches.size();
    reservePatch(9).bytes = {0x48, 0x3B, 0x2B, 0x0F, 0x87};
    later([this, number, back = here()] {
        MachineCode::Patch& patch = compiled_.patches[number];
        const auto distance = static_cast<std::int32_t>(offset() - offsetOf(back));
        std::memcpy(&patch.bytes[5], &distance, sizeof distance);

        Safepoint& safepoint = compiled_.make<Safepoint>(1).front();
        safepoint.owner = &compiled_;
        safepoint.call = compiled_.positions.front();
        mov(r12, rax);
        mov(rsi, rbp);
        mov(rdx, addressOf(&safepoint.stub));
        callRoutine(addressOf(sampleAtReturn));
        mov(rax, r12);
        jmp(back);
    });
}

}  // namespace spyglass::jit
