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

}  // namespace

void Stack::push(Code& code, std::span<const Value> values, ReturnPoint back) {
    const Register window = isEmpty() ? 0 : top().code().spareWindow();
    const std::size_t start = isEmpty() ? sizeof(Frame) : offset() + (window * sizeof(Value));
    reserve(start + code.frameBytes);
    fp = reinterpret_cast<Value*>(base_ + start);
    Frame::at(fp) = {back.pc, &code, back.result, window, 0};
    std::ranges::copy(values, fp);
    pc = code.entry;
}

void Stack::pushBlock(Closure block, std::span<const Value> arguments, ReturnPoint back) {
    assert(arguments.size() == block.code().argumentCount);
    push(block.code(), {}, back);
    std::ranges::copy(arguments, fp + 1);
    block.unpack(fp, arguments.size());
}

ReturnPoint Stack::popTo(Activation call) {
    pc = call.pc();
    fp = call.frame_->registers();
    return {pc, call.callee().result};
}

void Stack::returnFrom(Activation call, Value answer) {
    Frame& frame = *call.frame_;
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
    // A caller's frame may reach further than its callee's, so every frame must be checked.
    std::size_t needed = kFirstBytes;
    for (const Activation call : top()) {
        needed = std::max(needed, offsetOf(call) + sizeof(Frame) + call.code().frameBytes);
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
    Activation deepestYoung;
    for (const Activation call : top()) {
        call.forEachRoot([&](std::size_t /*index*/, Value& slot) {
            if (!heap.isYoung(slot)) return;
            visitor.visit(slot);
            if (heap.isYoung(slot)) deepestYoung = call;
        });
        visitor.noteActivation(call.code(), call.self());
        if (heap.options().stress) call.poisonDeadRegisters();
        if (call.has(Frame::CallersAreOld)) break;
    }
    for (const Activation call : deepestYoung ? deepestYoung : top()) {
        if (call.has(Frame::CallersAreOld)) break;
        call.set(Frame::CallersAreOld);
    }
    return static_cast<bool>(deepestYoung);
}

void Stack::visitAll(RootVisitor& visitor) const {
    for (const Activation call : top()) {
        call.forEachRoot([&](std::size_t /*index*/, Value& slot) { visitor.visit(slot); });
        visitor.noteActivation(call.code(), call.self());
        call.clear(Frame::CallersAreOld);  // The visitor may store young objects.
    }
}

}  // namespace spyglass
