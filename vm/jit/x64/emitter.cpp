#include "vm/jit/x64/emitter.h"

#include <algorithm>
#include <cstring>

namespace spyglass::jit {
namespace {

bool isIdle(const Move& move) {
    if (move.to != Node::kNoRegister) return move.from == move.to;
    return move.from == Node::kNoRegister && !move.value->isConstant() &&
           move.value->slot == move.target->slot;
}

/// One that takes no code, so that jumps go straight to its successor.
bool isEmpty(const Block* block) {
    return block->index > 0 && !block->isHeader() && block->nodes.size() == 1 &&
           block->last()->is(Op::Jump) && std::ranges::all_of(block->moves, isIdle) &&
           std::ranges::none_of(block->phis, [](const Node* each) { return each->isSpilled; });
}

/// An exit after a primitive would run it again, which is right only if it has failed.
bool mayExitAtWill(const Node* node) {
    return node->state != nullptr && !node->has(CallsGuest) && !node->is(Op::Exit) &&
           node->cause != Cause::Primitive;
}

const Block* pastEmpty(const Block* block) {
    while (isEmpty(block)) {
        block = block->targets[0];
    }
    return block;
}

}  // namespace

std::vector<PositionMark> emit(const Graph& graph, const Machine& machine, bool isStressed,
                               CompiledCode& compiled) {
    return Emitter(graph, machine, isStressed, compiled).run();
}

std::vector<PositionMark> Emitter::run() {
    std::vector<const Block*> order;
    labels_.resize(graph_.blocks.size());
    marksAtStart_ = settlePositions(graph_, compiled_);
    for (const Block* block : graph_.blocks) {
        if (isEmpty(block)) continue;
        order.push_back(block);
        labels_[block->index] = newLabel();
    }
    for (const Block* block : graph_.blocks) {
        labels_[block->index] = labels_[pastEmpty(block)->index];
    }
    std::ranges::sort(order.begin() + 1, order.end(), {},
                      [](const Block* each) { return std::pair(each->isCold, each->index); });

    const Label callEntry = compiled_.entryIndex == 0 ? emitCallEntry() : labels_.front();
    for (std::size_t index = 0; index < order.size(); ++index) {
        emitBlock(*order[index], index + 1 < order.size() ? order[index + 1] : nullptr);
    }
    finish(callEntry, labels_.front());
    return std::move(marks_);
}

void Emitter::emitBlock(const Block& block, const Block* next) {
    if (block.isHeader() && !block.isCold) align(asmjit::AlignMode::kCode, 16);
    bind(labels_[block.index]);
    locations_.enter(block);
    mark_ = marksAtStart_[block.index];
    for (const Node* phi : block.phis) {
        if (phi->isSpilled && phi->reg != Node::kNoRegister) move(slotAt(phi->slot), source(phi));
    }
    for (Node* node : block.nodes) {
        if (node->is(Op::Parameter)) continue;
        if (!node->is(Op::Jump)) markPosition(node->position);
        for (const auto& [reg, value] : node->reloads) {
            move(operandAt(reg, value), slotAt(value->slot));
            locations_.put(reg, value);
        }
        if (node->is(Op::Jump)) {
            emitJump(block, next);
        } else if (node->is(Op::Branch)) {
            emitBranch(block, next);
        } else {
            emitNode(node);
        }
    }
}

void Emitter::emitNode(Node* node) {
    if (isStressed_ && mayExitAtWill(node)) {
        Safepoint& safepoint = locations_.describe(node, Safepoint::Kind::Exit);
        safepoint.cause = Cause::Stress;
        stress(exitTo(safepoint));
    }
    if (node->has(CallsGuest)) {
        emitCall(node);
    } else if (node->has(CallsC)) {
        emitCallOfC(node);
    } else if (node->op >= Op::Increment && node->op <= Op::BitXor) {
        emitInteger(node);
    } else if (node->op >= Op::Box && node->op <= Op::RawRound) {
        emitRaw(node);
    } else if (node->op >= Op::CodePoint && node->op <= Op::NewHome) {
        emitAccess(node);
    } else if (node->is(Op::Check) || node->is(Op::CheckHeader)) {
        emitCheck(node);
    } else if (node->is(Op::Compare)) {
        emitCompare(node);
    } else if (node->is(Op::Poll)) {
        emitPoll(node);
    } else if (node->is(Op::Exit)) {
        jmp(exitOf(node));
    } else {
        emitReturn(node);
    }
    if (node->reg == Node::kNoRegister) return;
    locations_.put(node->reg, node);
    if (node->isSpilled) move(slotAt(node->slot), source(node));
}

void Emitter::emitJump(const Block& block, const Block* next) {
    emitMoves(block);
    if (pastEmpty(block.targets[0]) != next) jmp(labels_[block.targets[0]->index]);
}

/// They all happen at once, so each waits until nothing more needs what it overwrites.
void Emitter::emitMoves(const Block& block) {
    struct Copy {
        Operand to;
        Operand from;
    };
    std::vector<Copy> copies;
    for (const Move& each : block.moves) {
        if (isIdle(each)) continue;
        copies.push_back({operandAt(each.to, each.target), each.value->isConstant()
                                                               ? source(each.value)
                                                               : operandAt(each.from, each.value)});
    }
    while (!copies.empty()) {
        const auto ready = std::ranges::find_if(copies, [&](const Copy& each) {
            return std::ranges::count(copies, each.to, &Copy::from) == 0;
        });
        if (ready != copies.end()) {
            move(ready->to, ready->from);
            copies.erase(ready);
            continue;
        }
        const Operand saved = copies.front().to;
        move(rax, saved);
        for (Copy& each : copies) {
            if (each.from == saved) each.from = rax;
        }
    }
}

/// From memory to memory it goes through rcx.
void Emitter::move(const Operand& to, const Operand& from) {
    const bool isToRaw = x86::Reg::isXmm(to);
    const bool isFromRaw = x86::Reg::isXmm(from);
    if (to == from) return;
    if (to.isMem() && from.isMem()) {
        emit(x86::Inst::kIdMov, rcx, from);
        emit(x86::Inst::kIdMov, to, rcx);
    } else if (isToRaw && isFromRaw) {
        emit(x86::Inst::kIdMovaps, to, from);
    } else {
        emit(isToRaw || isFromRaw ? x86::Inst::kIdMovq : x86::Inst::kIdMov, to, from);
    }
}

MachineCode::Patch& Emitter::reservePatch(std::uint8_t size) {
    constexpr std::array<std::uint8_t, 7> kShortNop{0x0F, 0x1F, 0x80};
    constexpr std::array<std::uint8_t, 9> kLongNop{0x66, 0x0F, 0x1F, 0x84};
    compiled_.patches.push_back({static_cast<std::uint32_t>(offset()), size});
    embed(size == kShortNop.size() ? kShortNop.data() : kLongNop.data(), size);
    return compiled_.patches.back();
}

void Emitter::markPosition(std::uint16_t position) {
    if (std::exchange(mark_, position) == position) return;
    marks_.push_back({offset(), position});
    // mov dword [rbx + position], number
    MachineCode::Patch& patch = reservePatch(7);
    patch.bytes = {0xC7, 0x43, static_cast<std::uint8_t>(machine_.fields.position)};
    const std::uint32_t number = CompiledCodes::numberOf(compiled_, position);
    std::memcpy(&patch.bytes[3], &number, sizeof number);
}

Label Emitter::later(std::function<void()> slowPath) {
    return slowPaths_.emplace_back(newLabel(), std::move(slowPath)).first;
}

Label Emitter::exitOf(const Node* node) {
    return exitTo(locations_.describe(node, Safepoint::Kind::Exit));
}

Label Emitter::exitTo(const Safepoint& safepoint) {
    return exits_.emplace_back(newLabel(), &safepoint).first;
}

Label Emitter::leadingTo(const void* trampoline) {
    const auto [known, isNew] = trampolines_.try_emplace(trampoline);
    if (isNew) known->second = newLabel();
    return known->second;
}

void Emitter::stress(const Label& exit) {
    constexpr unsigned kPassesBetweenExits = 32;
    std::uint8_t& countdown = compiled_.make<std::uint8_t>(1).front();
    countdown = 0;
    mov(rcx, addressOf(&countdown));
    sub(x86::byte_ptr(rcx), (UINT8_MAX + 1) / kPassesBetweenExits);
    jc(exit);
}

x86::Mem Emitter::pooled(std::uint64_t bits) {
    const auto [known, isNew] = pool_.try_emplace(bits);
    if (isNew) known->second = newLabel();
    return x86::qword_ptr(known->second);
}

Emitter::Operand Emitter::operandAt(std::int8_t reg, const Node* value) {
    if (reg == Node::kNoRegister) return slotAt(value->slot);
    if (value->isRaw) return x86::xmm(static_cast<std::uint8_t>(reg - kFirstRaw));
    return x86::gpq(static_cast<std::uint8_t>(reg));
}

/// A register, a word of memory, or a constant of 32 bits.
Emitter::Operand Emitter::source(const Node* value) {
    if (!value->isConstant()) {
        assert(value->isSpilled || locations_.registerOf(value) != Node::kNoRegister);
        return operandAt(locations_.registerOf(value), value);
    }
    if (!value->isRaw && std::in_range<std::int32_t>(value->number))
        return asmjit::Imm(value->number);
    return pooled(static_cast<std::uint64_t>(value->number));
}

x86::Gp Emitter::inRegister(const Node* value, const x86::Gp& scratch) {
    const Operand operand = value->isConstant() ? asmjit::Imm(value->number) : source(value);
    if (operand.isReg()) return operand.as<x86::Gp>();
    move(scratch, operand);
    return scratch;
}

x86::Xmm Emitter::inRegister(const Node* value, const x86::Xmm& scratch) {
    const Operand operand = source(value);
    if (operand.isReg()) return operand.as<x86::Xmm>();
    move(scratch, operand);
    return scratch;
}

/// A result that nothing uses goes to a scratch register.
x86::Gp Emitter::resultOf(const Node* node) {
    return node->reg == Node::kNoRegister ? x86::Gp(rax) : operandAt(node->reg, node).as<x86::Gp>();
}

x86::Xmm Emitter::rawResultOf(const Node* node) {
    return node->reg == Node::kNoRegister ? xmm0 : operandAt(node->reg, node).as<x86::Xmm>();
}

void Emitter::finish(const Label& callEntry, const Label& frameEntry) {
    // A slow path may ask for another.
    while (!slowPaths_.empty()) {
        for (const auto& [label, slowPath] : std::exchange(slowPaths_, {})) {
            bind(label);
            slowPath();
        }
    }
    for (const auto& [label, safepoint] : exits_) {
        bind(label);
        mov(rax, addressOf(safepoint));
        jmp(leadingTo(machine_.trampolines.leaveToExit));
    }
    for (const auto& [trampoline, label] : trampolines_) {
        bind(label);
        jmp(pooled(addressOf(trampoline)));
    }
    compiled_.instructionBytes = offset();
    align(asmjit::AlignMode::kZero, kWord);
    for (const auto& [bits, label] : pool_) {
        bind(label);
        embedUInt64(bits);
    }

    compiled_.machineCode = MachineCode::map(bytes(), compiled_.number);
    if (compiled_.machineCode == nullptr) return;
    const auto at = [&](const Label& label) {
        return &compiled_.machineCode->bytes()[offsetOf(label)];
    };
    compiled_.callEntry = at(callEntry);
    compiled_.frameEntry = at(frameEntry);
    compiled_.frameBytes = graph_.frameBytes;
    for (const auto& [label, safepoint] : resumptions_) {
        setLinkedOperand(safepoint->stub, at(label));
        if (safepoint->kind == Safepoint::Kind::Call) compiled_.returnPoints.push_back(safepoint);
    }
}

}  // namespace spyglass::jit
