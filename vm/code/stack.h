#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "vm/code/frame.h"
#include "vm/heap/heap.h"
#include "vm/heap/roots.h"

namespace spyglass {

/// The frames of one process. It starts small and moves as it grows, so nothing but `fp` may keep
/// an address inside it. While the process runs, `pc` and `fp` are saved only for a primitive or a
/// poll.
class Stack {
public:
    /// Past this the process gets a StackOverflow, and some headroom in which to handle it.
    static constexpr std::size_t kMaxBytes = std::size_t{128} << 20;
    static constexpr std::size_t kHeadroomBytes = std::size_t{8} << 20;

    Stack() = default;
    Stack(const Stack&) = delete;
    Stack& operator=(const Stack&) = delete;
    ~Stack() { release(); }

    [[nodiscard]] bool isEmpty() const { return fp == nullptr; }
    [[nodiscard]] Frame& top() const { return Frame::at(fp); }

    /// Names a frame for as long as it lasts, though the stack may move.
    [[nodiscard]] std::size_t offsetOf(const Frame& frame) const {
        return static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&frame) - base_);
    }

    /// From the top down.
    template <typename Visitor>
    void forEachFrame(const Visitor& visit) const {
        for (Frame* frame = isEmpty() ? nullptr : &top(); frame != nullptr;
             frame = frame->caller()) {
            visit(*frame);
        }
    }

    /// Pushes a frame for `code` above the top one, whose register `result` will get the answer.
    /// The values, receiver first, must not lie in this stack.
    void push(Code& code, std::span<const Value> values, Register result,
              const Instruction* returnPc);

    /// Pops everything down to and including `frame`, as if it had returned.
    void returnFrom(Frame& frame, Value answer);

    /// How much the frames need, the top one's spare window included.
    [[nodiscard]] std::size_t neededBytes() const { return offset() + top().code->frameBytes; }
    [[nodiscard]] std::size_t capacityBytes() const { return capacityBytes_; }
    [[nodiscard]] std::size_t allowedBytes() const {
        return kMaxBytes + (hasOverflowed ? kHeadroomBytes : 0);
    }

    /// The address past which a new frame needs the poll.
    [[nodiscard]] const void* limit() const {
        return base_ + std::min<std::size_t>(capacityBytes_, allowedBytes());
    }

    void reserve(std::size_t bytes);
    void shrink();
    void release();

    /// Takes the memory of a stack that is no longer needed, if it is small. This one has none.
    void inheritFrom(Stack& other);

    /// Visits the live registers of the frames that may have changed since the last call. Answers
    /// whether any still holds a young object.
    bool visitYoung(const Heap& heap, RootVisitor& visitor) const;

    void visitAll(RootVisitor& visitor) const;

    const Instruction* pc = nullptr;
    Value* fp = nullptr;
    bool hasOverflowed = false;
    bool hasGrown = false;

private:
    [[nodiscard]] std::size_t offset() const {
        return isEmpty() ? 0 : static_cast<std::size_t>(reinterpret_cast<std::byte*>(fp) - base_);
    }
    void resize(std::size_t bytes);

    std::uint32_t capacityBytes_ = 0;
    std::byte* base_ = nullptr;
};

}  // namespace spyglass
