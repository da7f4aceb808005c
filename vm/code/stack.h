#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "vm/code/activation.h"
#include "vm/code/stack_memory.h"
#include "vm/heap/heap.h"
#include "vm/heap/roots.h"

namespace spyglass {

/// Where a call goes on once its callee has returned, and the register that gets the answer.
struct ReturnPoint {
    const Instruction* pc;
    Register result;
};

/// The frames of one process. It starts small and moves as it grows, so only `fp` may point into
/// it. While the process runs, `pc` and `fp` are saved only for a primitive or a poll.
class Stack {
public:
    /// Past this the process gets a StackOverflow, and some headroom in which to handle it.
    static constexpr std::size_t kMaxBytes = std::size_t{128} << 20;
    static constexpr std::size_t kHeadroomBytes = std::size_t{8} << 20;

    /// From this size on it has pages of its own, which move without being copied. It then grows by
    /// one part in kDeepStep.
    static constexpr std::size_t kDeepBytes = std::size_t{256} << 10;
    static constexpr std::size_t kDeepStep = 8;

    /// The most calls that anything walks through without giving way.
    static constexpr std::size_t kCallsInPiece = 10'000;

    Stack() = default;
    Stack(const Stack&) = delete;
    Stack& operator=(const Stack&) = delete;
    ~Stack() { release(); }

    [[nodiscard]] bool isEmpty() const { return fp == nullptr; }

    /// The innermost call, and as a range, all of them. It is none if the stack is empty.
    [[nodiscard]] Activation top() const { return isEmpty() ? Activation() : Activation(fp, pc); }

    /// Names a call for as long as it lasts, though the stack may move.
    [[nodiscard]] std::size_t offsetOf(Activation call) const {
        return static_cast<std::size_t>(reinterpret_cast<const std::byte*>(call.frame_) - base_);
    }

    /// With these two a walk goes on after the stack has moved. The call must not be the innermost.
    static constexpr std::size_t kPastBottom = 0;
    [[nodiscard]] std::size_t placeOf(Activation call) const;
    [[nodiscard]] Activation callAt(std::size_t place) const;

    /// The offset of the innermost call whose callers are as they were at the last visitYoung().
    [[nodiscard]] std::size_t unchangedOffset() const;

    /// Pushes a call above the top one, which must not be compiled. The values, receiver first,
    /// must not lie in this stack.
    void push(Code& code, std::span<const Value> values, ReturnPoint back);

    /// The arguments must be as many as the block takes.
    void pushBlock(Closure block, std::span<const Value> arguments, ReturnPoint back);

    /// For a call that comes between two instructions, and whose answer nobody reads.
    [[nodiscard]] ReturnPoint here() const { return {pc, Frame::at(fp).code->spareRegister()}; }

    /// Pops the frames above this call's, which must exist, and answers their point of return.
    ReturnPoint popTo(Activation call);

    /// Pops everything down to and including the call, as if it had returned. It is not inlined.
    void returnFrom(Activation call, Value answer);

    /// Pops the calls above one of the interpreter's, and starts that again with this code, which
    /// must take the same arguments and captures.
    void restart(Activation call, Code& code);

    // While a primitive runs or waits, the pc is at the Return that follows it.

    /// For a call whose answer is to be the primitive's.
    [[nodiscard]] ReturnPoint primitiveAnswer() const { return {pc, pc->a}; }

    void setPrimitiveAnswer(Value answer) const { fp[pc[-1].a] = answer; }
    void repeatPrimitive() {
        assert(pc[-1].op == Opcode::Primitive);
        --pc;
    }

    /// How much the frames need, the top one's spare window included.
    [[nodiscard]] std::size_t neededBytes() const { return offset() + top().frameBytes(); }
    [[nodiscard]] std::size_t capacityBytes() const { return capacityBytes_; }
    [[nodiscard]] bool isDeep() const { return capacityBytes_ >= kDeepBytes; }
    [[nodiscard]] std::size_t allowedBytes() const {
        return (std::size_t{mostMegabytes_} << 20) + (hasOverflowed ? kHeadroomBytes : 0);
    }

    /// Makes a stack of over a megabyte overflow where it is.
    void forbidGrowth();
    [[nodiscard]] bool isGrowthForbidden() const { return mostMegabytes_ != kMaxBytes >> 20; }

    /// Ends an overflow if the stack is back within its bounds, with that much to spare.
    bool recover(std::size_t spareBytes);

    /// What a deep stack has beyond its needs, or all of it, which leaves it empty.
    StackMemory takeSurplus();
    StackMemory takeAll();

    [[nodiscard]] std::size_t bytesAddedSince(std::size_t neededThen) const {
        return neededBytes() - std::min(neededThen, neededBytes());
    }

    /// The address past which a new frame needs the poll. A deep stack asks for polls as it
    /// descends, since a minor collection must not find too many new frames on it.
    [[nodiscard]] const void* limit() const {
        if (!isDeep()) return base_ + capacityBytes_;
        return base_ + std::min({std::size_t{capacityBytes_}, allowedBytes(),
                                 neededBytes() + kBytesBetweenPolls});
    }

    void reserve(std::size_t bytes);

    /// Gives back some of the space that it does not need, and answers how much.
    std::size_t shrink();
    void release();

    /// Reuses the memory of a finished stack, if that is small. This one must have none yet.
    void inheritFrom(Stack& other);

    /// Visits the live registers of the frames that may have changed since the last call: those
    /// with young objects, or all while the heap is marking. Answers whether any still has one.
    bool visitYoung(const Heap& heap, RootVisitor& visitor) const;

    void visitAll(RootVisitor& visitor) const;

    const Instruction* pc = nullptr;
    Value* fp = nullptr;
    bool hasOverflowed = false;
    bool hasGrown = false;

private:
    static constexpr std::size_t kBytesBetweenPolls = std::size_t{1} << 17;

    [[nodiscard]] std::size_t offset() const {
        return isEmpty() ? 0 : static_cast<std::size_t>(reinterpret_cast<std::byte*>(fp) - base_);
    }
    void resize(std::size_t bytes);

    std::uint8_t mostMegabytes_ = kMaxBytes >> 20;
    std::uint32_t capacityBytes_ = 0;
    std::byte* base_ = nullptr;
};

}  // namespace spyglass
