#include "vm/code/stack.h"

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <new>
#include <utility>

namespace spyglass {
namespace {

constexpr std::size_t kFirstBytes = 200;

/// Below this a stack grows in small steps, since there may be millions. Above, it doubles
/// until it is deep.
constexpr std::size_t kSmallBytes = 512;

/// malloc keeps one word beside each block, and rounds the two up to sixteen bytes.
constexpr std::size_t fillingItsBlock(std::size_t bytes) {
    return ((bytes + 7) & ~std::size_t{15}) + 8;
}

/// A multiple of every page size.
constexpr std::size_t fillingItsPages(std::size_t bytes) {
    constexpr std::size_t kUnit = std::size_t{64} << 10;
    return (bytes + kUnit - 1) / kUnit * kUnit;
}

void* orNull(void* mapped) {
    return mapped == MAP_FAILED ? nullptr : mapped;
}

void freeFrames(void* base, std::size_t bytes) {
    if (bytes < Stack::kDeepBytes) {
        std::free(base);
    } else {
        munmap(base, bytes);
    }
}

/// As realloc.
void* moveFrames(void* base, std::size_t before, std::size_t bytes) {
    const bool isDeep = bytes >= Stack::kDeepBytes;
    if (isDeep == (before >= Stack::kDeepBytes)) {
        return isDeep ? orNull(mremap(base, before, bytes, MREMAP_MAYMOVE))
                      : std::realloc(base, bytes);
    }
    void* moved = isDeep ? orNull(mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))
                         : std::malloc(bytes);
    if (moved == nullptr) return nullptr;
    if (isDeep) madvise(moved, bytes, MADV_NOHUGEPAGE);  // Clearing one would be a stall.
    if (before > 0) std::memcpy(moved, base, std::min(before, bytes));
    freeFrames(base, before);
    return moved;
}

void noteVisited(Activation call, RootVisitor& visitor) {
    CompiledCode* compiled = call.compiled();
    if (compiled != nullptr && call.isInnermostOfFrame()) visitor.noteCompiled(*compiled);
    visitor.noteActivation(call.code(), call.self());
}

}  // namespace

/// It is the offset of the next frame up, and how many inlined calls lie between.
std::size_t Stack::placeOf(Activation call) const {
    std::size_t steps = 0;
    for (Activation each(call.callee()); each != call; ++each) {
        steps += 1;
    }
    const std::ptrdiff_t offset = reinterpret_cast<const std::byte*>(&call.callee()) - base_;
    return static_cast<std::size_t>(offset) | (steps << 32);
}

Activation Stack::callAt(std::size_t place) const {
    Activation call(*reinterpret_cast<Frame*>(base_ + static_cast<std::uint32_t>(place)));
    for (std::size_t steps = place >> 32; steps > 0; --steps) {
        ++call;
    }
    return call;
}

void Stack::push(Code& code, std::span<const Value> values, ReturnPoint back) {
    assert(isEmpty() || Safepoint::at(pc) == nullptr);
    const Register window = isEmpty() ? 0 : top().code().spareWindow();
    const std::size_t start = isEmpty() ? sizeof(Frame) : offset() + (window * sizeof(Value));
    if (start + code.frameBytes > capacityBytes_) reserve(start + code.frameBytes);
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
    assert(!call.isInlined());
    Frame& frame = *call.frame_;
    pc = frame.returnPc;
    fp = frame.registers() - frame.window;
    fp[frame.result] = answer;
}

void Stack::restart(Activation call, Code& code) {
    assert(call.compiled() == nullptr && code.argumentCount == call.code().argumentCount);
    const std::size_t start = offsetOf(call) + sizeof(Frame);
    reserve(start + code.frameBytes);
    fp = reinterpret_cast<Value*>(base_ + start);
    Frame::at(fp).code = &code;
    Frame::at(fp).marks = 0;
    pc = code.entry;
}

[[gnu::noinline]] void Stack::reserve(std::size_t bytes) {
    if (bytes <= capacityBytes_) return;
    hasGrown = !isEmpty();
    if (bytes <= kSmallBytes) {
        resize(fillingItsBlock(std::max(bytes, kFirstBytes)));
        return;
    }
    // Each step is a poll, at which a minor collection can catch up with the new frames.
    constexpr std::size_t kLargestStep = std::size_t{1} << 20;
    resize(isDeep() ? bytes + std::min(bytes / kDeepStep, kLargestStep) : std::bit_ceil(bytes));
}

std::size_t Stack::shrink() {
    constexpr std::size_t kLargestFrameBytes = std::size_t{1} << 19;
    constexpr std::size_t kMostAtOnce = std::size_t{1} << 20;
    const std::size_t before = capacityBytes_;
    if (before <= kFirstBytes) return 0;

    // A caller's frame may reach further than its callee's, but none reaches far.
    std::size_t needed = kFirstBytes;
    for (const Activation call : top()) {
        if (2 * needed > before || offsetOf(call) + kLargestFrameBytes < needed) break;
        needed = std::max(needed, offsetOf(call) + sizeof(Frame) + call.frameBytes());
    }
    if (2 * needed > before) return 0;
    resize(std::max(fillingItsBlock(needed), before - std::min(before, kMostAtOnce)));
    return before - capacityBytes_;
}

void Stack::resize(std::size_t bytes) {
    const std::size_t fpOffset = offset();
    if (bytes >= kDeepBytes) bytes = fillingItsPages(bytes);
    void* moved = moveFrames(base_, capacityBytes_, bytes);
    if (moved == nullptr) throw std::bad_alloc();
    base_ = static_cast<std::byte*>(moved);
    capacityBytes_ = static_cast<std::uint32_t>(bytes);
    if (!isEmpty()) fp = reinterpret_cast<Value*>(base_ + fpOffset);
}

void Stack::release() {
    if (base_ != nullptr) freeFrames(base_, capacityBytes_);
    base_ = nullptr;
    fp = nullptr;
    capacityBytes_ = 0;
    hasOverflowed = false;
    mostMegabytes_ = kMaxBytes >> 20;
}

void Stack::forbidGrowth() {
    if (hasOverflowed) return;
    mostMegabytes_ = static_cast<std::uint8_t>(std::min(neededBytes() - 1, kMaxBytes) >> 20);
}

bool Stack::recover(std::size_t spareBytes) {
    if (neededBytes() + spareBytes > std::size_t{mostMegabytes_} << 20) return false;
    hasOverflowed = false;
    mostMegabytes_ = kMaxBytes >> 20;
    return true;
}

StackMemory Stack::takeSurplus() {
    // A caller's frame may reach further than its callee's.
    constexpr std::size_t kLargestFrame = std::numeric_limits<Register>::max() * sizeof(Value);
    const std::size_t kept = fillingItsPages(neededBytes() + kLargestFrame);
    if (kept >= capacityBytes_) return {};
    const std::size_t before = std::exchange(capacityBytes_, static_cast<std::uint32_t>(kept));
    return StackMemory({base_ + kept, before - kept});
}

StackMemory Stack::takeAll() {
    assert(isDeep());
    StackMemory memory({std::exchange(base_, nullptr), std::exchange(capacityBytes_, 0)});
    release();
    return memory;
}

void Stack::inheritFrom(Stack& other) {
    if (other.capacityBytes_ > 2 * kSmallBytes) return;
    base_ = std::exchange(other.base_, nullptr);
    capacityBytes_ = std::exchange(other.capacityBytes_, 0);
}

std::size_t Stack::unchangedOffset() const {
    for (const Activation call : top()) {
        if (call.has(Frame::CallersAreOld)) return offsetOf(call);
    }
    return 0;
}

bool Stack::visitYoung(const Heap& heap, RootVisitor& visitor) const {
    Activation deepestYoung;
    for (const Activation call : top()) {
        call.forEachRoot([&](std::size_t /*index*/, Value& slot) {
            if (!heap.isYoung(slot) && !heap.isMarking()) return;
            visitor.visit(slot);
            if (heap.isYoung(slot)) deepestYoung = call;
        });
        noteVisited(call, visitor);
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
        noteVisited(call, visitor);
        call.clear(Frame::CallersAreOld);  // The visitor may store young objects.
    }
}

}  // namespace spyglass
