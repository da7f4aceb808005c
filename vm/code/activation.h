// One call on a process's stack. Only this folder and the interpreter know how frames are laid out.
// Everything else uses an Activation, which is valid until its process next runs.
#pragma once

#include <bit>
#include <span>

#include "vm/code/frame.h"

namespace spyglass {

/// An Activation is also a range, of itself and its callers, and is that range's iterator.
class Activation {
public:
    using enum Frame::Mark;
    static constexpr unsigned kStackIdBits = 32 - Frame::kMarkBits;

    /// No call at all, such as the caller of a process's first.
    Activation() = default;

    /// The innermost call, which goes on at `pc`.
    Activation(Value* fp, const Instruction* pc)
        : frame_(&Frame::at(fp)), above_(std::bit_cast<std::uintptr_t>(pc) + 1) {}

    explicit operator bool() const { return frame_ != nullptr; }
    bool operator==(const Activation& other) const { return frame_ == other.frame_; }

    [[nodiscard]] Activation caller() const { return Activation(*frame_); }
    [[nodiscard]] bool isInnermost() const { return (above_ & 1) != 0; }

    [[nodiscard]] Activation begin() const { return *this; }
    [[nodiscard]] static Activation end() { return {}; }
    Activation operator*() const { return *this; }
    Activation& operator++() { return *this = caller(); }

    [[nodiscard]] Code& code() const { return *frame_->code; }
    [[nodiscard]] const SourceFile& file() const { return *code().method.definition->file; }
    [[nodiscard]] bool isLibrary() const { return code().method.scope == Scope::Library; }

    /// The instruction that it runs next. That is past the code's end if the process has finished.
    [[nodiscard]] std::size_t nextIndex() const { return code().indexOf(pc()); }

    /// Where in the source it is: at the send that it waits for, if it is not the innermost.
    [[nodiscard]] SourcePosition position() const;

    [[nodiscard]] Value self() const { return frame_->registers()[kSelfRegister]; }
    [[nodiscard]] std::span<const Value> selfAndArguments() const {
        return {frame_->registers(), code().argumentCount + std::size_t{1}};
    }

    /// Whether a `^` with this token returns from it.
    [[nodiscard]] bool isHomeOf(Value token) const { return frame_->isHomeOf(token); }

    /// Whether its caller will read what it answers.
    [[nodiscard]] bool isAnswerUsed() const;

    /// Calls `visit` with the number and the slot of each live register. The one that awaits a
    /// callee's answer is not yet live.
    template <typename Visitor>
    void forEachRoot(const Visitor& visit) const {
        std::size_t first = 0;
        for (std::uint64_t word : code().roots().before(nextIndex())) {
            for (; word != 0; word &= word - 1) {
                const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(word));
                if (isInnermost() || index != callee().result)
                    visit(index, frame_->registers()[index]);
            }
            first += 64;
        }
    }

    [[nodiscard]] bool has(Frame::Mark mark) const { return frame_->has(mark); }
    void set(Frame::Mark mark) const { frame_->marks |= mark; }
    void clear(Frame::Mark mark) const { frame_->marks &= ~unsigned{mark}; }

    /// The profiler's number for the stack beneath it, which starts as 0.
    [[nodiscard]] std::uint32_t stackId() const { return frame_->marks >> Frame::kMarkBits; }
    void setStackId(std::uint32_t id) const {
        frame_->marks = (frame_->marks & ((1U << Frame::kMarkBits) - 1)) | (id << Frame::kMarkBits);
    }

private:
    friend class Stack;

    explicit Activation(Frame& callee)
        : frame_(callee.caller()), above_(std::bit_cast<std::uintptr_t>(&callee)) {}

    [[nodiscard]] const Frame& callee() const { return *std::bit_cast<const Frame*>(above_); }
    [[nodiscard]] const Instruction* pc() const {
        return isInnermost() ? std::bit_cast<const Instruction*>(above_ - 1) : callee().returnPc;
    }
    void poisonDeadRegisters() const;

    Frame* frame_ = nullptr;

    /// The callee's frame, or else the pc plus one. Two words are passed in registers.
    std::uintptr_t above_ = 0;
};

}  // namespace spyglass
