#include "vm/code/stack.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <new>
#include <utility>

namespace spyglass {
namespace {

constexpr std::size_t kFirstBytes = 200;

/// Below this a stack grows in small steps, since there may be millions. Above, it doubles.
constexpr std::size_t kSmallBytes = 512;

/// malloc keeps one word beside each block, and rounds the two up to sixteen bytes.
constexpr std::size_t fillingItsBlock(std::size_t bytes) {
    return ((bytes + 7) & ~std::size_t{15}) + 8;
}

/// Calls `visit` with each live register of a frame. `callee` is null for the top frame. A caller's
/// result register is not live until the callee returns.
template <typename Visitor>
void forEachRoot(Frame& frame, const Frame* callee, const Instruction* topPc,
                 const Visitor& visit) {
    Code& code = *frame.code;
    const Instruction* pc = callee == nullptr ? topPc : callee->returnPc;
    std::size_t first = 0;
    for (std::uint64_t word : code.roots().before(code.indexOf(pc))) {
        for (; word != 0; word &= word - 1) {
            const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(word));
            if (callee == nullptr || index != callee->result) visit(frame.registers()[index]);
        }
        first += 64;
    }
}

void poisonDeadRegisters(Frame& frame, const Frame* callee, const Instruction* topPc) {
    Code& code = *frame.code;
    const std::size_t here = code.indexOf(callee ? callee->returnPc : topPc);
    std::size_t count = code.function.registerCount;
    if (callee != nullptr) count = std::min<std::size_t>(count, callee->window - kFrameHeaderSize);
    for (std::size_t index = 0; index < count; ++index) {
        if (!code.roots().has(here, static_cast<Register>(index))) {
            frame.registers()[index] = Value::poison();
        }
    }
}

}  // namespace

void Stack::push(Code& code, std::span<const Value> values, Register result,
                 const Instruction* returnPc) {
    const Register window = isEmpty() ? 0 : top().code->spareWindow();
    const std::size_t start = isEmpty() ? sizeof(Frame) : offset() + (window * sizeof(Value));
    reserve(start + code.frameBytes);
    fp = reinterpret_cast<Value*>(base_ + start);
    top() = {returnPc, &code, result, window, 0};
    std::ranges::copy(values, fp);
    pc = code.entry;
}

void Stack::returnFrom(Frame& frame, Value answer) {
    pc = frame.returnPc;
    fp = frame.registers() - frame.window;
    fp[frame.result] = answer;
}

void Stack::reserve(std::size_t bytes) {
    if (bytes <= capacityBytes_) return;
    hasGrown = !isEmpty();
    if (bytes <= kSmallBytes) {
        resize(fillingItsBlock(std::max(bytes, kFirstBytes)));
        return;
    }
    const std::size_t doubled = std::min(std::bit_ceil(bytes), kMaxBytes + (2 * kHeadroomBytes));
    resize(std::max(bytes, doubled));
}

void Stack::shrink() {
    if (capacityBytes_ <= kFirstBytes) return;
    // A caller's frame may reach further than its callee's, so all of them have a say.
    std::size_t needed = kFirstBytes;
    for (Frame* frame = &top(); frame != nullptr; frame = frame->caller()) {
        const auto start = reinterpret_cast<std::byte*>(frame->registers()) - base_;
        needed = std::max(needed, static_cast<std::size_t>(start) + frame->code->frameBytes);
    }
    if (2 * needed <= capacityBytes_) resize(fillingItsBlock(needed));
}

void Stack::resize(std::size_t bytes) {
    const std::size_t fpOffset = offset();
    void* moved = std::realloc(base_, bytes);
    if (moved == nullptr) throw std::bad_alloc();
    base_ = static_cast<std::byte*>(moved);
    capacityBytes_ = static_cast<std::uint32_t>(bytes);
    if (!isEmpty()) fp = reinterpret_cast<Value*>(base_ + fpOffset);
}

void Stack::release() {
    std::free(base_);
    base_ = nullptr;
    fp = nullptr;
    capacityBytes_ = 0;
    hasOverflowed = false;
}

void Stack::inheritFrom(Stack& other) {
    if (other.capacityBytes_ > 2 * kSmallBytes) return;
    base_ = std::exchange(other.base_, nullptr);
    capacityBytes_ = std::exchange(other.capacityBytes_, 0);
}

bool Stack::visitYoung(const Heap& heap, RootVisitor& visitor) const {
    if (isEmpty()) return false;
    Frame* deepestYoung = nullptr;
    Frame* callee = nullptr;
    for (Frame* frame = &top(); frame != nullptr; frame = frame->caller()) {
        forEachRoot(*frame, callee, pc, [&](Value& slot) {
            if (!heap.isYoung(slot)) return;
            visitor.visit(slot);
            if (heap.isYoung(slot)) deepestYoung = frame;
        });
        visitor.noteActivation(*frame->code, frame->registers()[kSelfRegister]);
        if (heap.options().stress) poisonDeadRegisters(*frame, callee, pc);
        if (frame->has(Frame::CallersAreOld)) break;
        callee = frame;
    }
    for (Frame* frame = deepestYoung == nullptr ? &top() : deepestYoung;
         frame != nullptr && !frame->has(Frame::CallersAreOld); frame = frame->caller()) {
        frame->marks |= Frame::CallersAreOld;
    }
    return deepestYoung != nullptr;
}

void Stack::visitAll(RootVisitor& visitor) const {
    if (isEmpty()) return;
    Frame* callee = nullptr;
    for (Frame* frame = &top(); frame != nullptr; frame = frame->caller()) {
        forEachRoot(*frame, callee, pc, [&](Value& slot) { visitor.visit(slot); });
        visitor.noteActivation(*frame->code, frame->registers()[kSelfRegister]);
        frame->marks &= ~unsigned{Frame::CallersAreOld};  // The visitor may store young objects.
        callee = frame;
    }
}

}  // namespace spyglass
