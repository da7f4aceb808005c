// One call on a process's stack. Only this folder, the interpreter and the JIT know how frames are
// laid out. Everything else uses an Activation, which is valid until its process next runs.
//
// A compiled frame is several of them: the call that it was compiled for, and those inlined there.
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
        : frame_(&Frame::at(fp)),
          above_(std::bit_cast<std::uintptr_t>(pc) + 1),
          call_(callAt(pc)) {}

    explicit operator bool() const { return frame_ != nullptr; }
    bool operator==(const Activation& other) const {
        return frame_ == other.frame_ && call_ == other.call_;
    }

    [[nodiscard]] Activation caller() const {
        return isInlined() ? standingFor(*call_->caller) : Activation(*frame_);
    }
    [[nodiscard]] bool isInnermost() const { return isOnTop() && isInnermostOfFrame(); }

    [[nodiscard]] Activation begin() const { return *this; }
    [[nodiscard]] static Activation end() { return {}; }
    Activation operator*() const { return *this; }
    Activation& operator++() { return *this = caller(); }

    [[nodiscard]] Code& code() const { return call_ == nullptr ? *frame_->code : *call_->code; }
    [[nodiscard]] const SourceFile& file() const { return *code().method.definition->file; }
    [[nodiscard]] bool isLibrary() const { return code().method.scope == Scope::Library; }

    /// Null if it is being interpreted.
    [[nodiscard]] CompiledCode* compiled() const {
        const Safepoint* safepoint = Safepoint::at(pc());
        return safepoint == nullptr ? nullptr : safepoint->owner;
    }

    /// Whether it shares the frame of its caller.
    [[nodiscard]] bool isInlined() const { return call_ != nullptr && call_->caller != nullptr; }
    [[nodiscard]] bool isInnermostOfFrame() const {
        return call_ == nullptr || call_ == callAt(pc());
    }

    /// The same frame at another of its code's positions. It knows its callers, but no values.
    [[nodiscard]] Activation standingFor(const CompiledCall& call) const {
        Activation other = *this;
        other.call_ = &call;
        return other;
    }

    /// The instruction that it runs next. That is past the code's end if the process has finished.
    [[nodiscard]] std::size_t nextIndex() const {
        return call_ == nullptr ? code().indexOf(pc()) : call_->nextIndex;
    }

    /// Where in the source it is: at the send that it waits for, if it is not the innermost.
    [[nodiscard]] SourcePosition position() const;

    /// Whether the debugger was called in the place of its next instruction.
    [[nodiscard]] bool isStopped() const;

    /// Self or an argument. It is Value::unbound() if compiled code has not made that object; see
    /// unfoldCalls().
    [[nodiscard]] Value at(Register index) const {
        return call_ == nullptr ? frame_->registers()[index] : compiledValue(index);
    }
    [[nodiscard]] Value self() const { return at(kSelfRegister); }
    [[nodiscard]] std::span<const Value> selfAndArguments() const {
        assert(call_ == nullptr);
        return {frame_->registers(), code().argumentCount + std::size_t{1}};
    }

    /// Whether a `^` with this token returns from it.
    [[nodiscard]] bool isHomeOf(Value token) const {
        if (call_ == nullptr) return frame_->isHomeOf(token);
        return has(HasHome) && compiledValue(*code().function.homeRegister) == token;
    }

    /// Whether its caller will read what it answers.
    [[nodiscard]] bool isAnswerUsed() const;

    /// Calls `visit` with the number and the slot of each live register. The one that awaits a
    /// callee's answer is not yet live. A compiled frame has them all in its innermost call.
    template <typename Visitor>
    void forEachRoot(const Visitor& visit) const {
        if (call_ != nullptr) return forEachCompiledRoot(visit);
        std::size_t first = 0;
        for (std::uint64_t word : code().roots().before(nextIndex())) {
            for (; word != 0; word &= word - 1) {
                const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(word));
                if (isOnTop() || index != callee().result) visit(index, frame_->registers()[index]);
            }
            first += 64;
        }
    }

    /// `the variable total in Account>>deposit:`, for a number that forEachRoot() gave.
    [[nodiscard]] std::string describeRoot(std::size_t index) const;

    /// An inlined call has no marks of its own.
    [[nodiscard]] bool has(Frame::Mark mark) const {
        if (mark == HasHome && call_ != nullptr) return code().function.homeRegister.has_value();
        return !isInlined() && frame_->has(mark);
    }
    void set(Frame::Mark mark) const {
        if (!isInlined()) frame_->marks |= mark;
    }
    void clear(Frame::Mark mark) const {
        if (!isInlined()) frame_->marks &= ~unsigned{mark};
    }

    /// The profiler's number for the stack beneath it, which starts as 0.
    [[nodiscard]] std::uint32_t stackId() const {
        return isInlined() ? 0 : frame_->marks >> Frame::kMarkBits;
    }
    void setStackId(std::uint32_t id) const {
        if (isInlined()) return;
        frame_->marks = (frame_->marks & ((1U << Frame::kMarkBits) - 1)) | (id << Frame::kMarkBits);
    }

private:
    friend class Stack;
    friend class Unfolder;

    explicit Activation(Frame& callee)
        : frame_(callee.caller()),
          above_(std::bit_cast<std::uintptr_t>(&callee)),
          call_(callAt(callee.returnPc)) {}

    static const CompiledCall* callAt(const Instruction* pc) {
        const Safepoint* safepoint = Safepoint::at(pc);
        return safepoint == nullptr ? nullptr : safepoint->call;
    }

    [[nodiscard]] bool isOnTop() const { return (above_ & 1) != 0; }
    [[nodiscard]] Frame& callee() const { return *std::bit_cast<Frame*>(above_); }
    [[nodiscard]] const Instruction* pc() const {
        return isOnTop() ? std::bit_cast<const Instruction*>(above_ - 1) : callee().returnPc;
    }
    [[nodiscard]] Value compiledValue(Register index) const;
    [[nodiscard]] std::uint32_t frameBytes() const {
        return call_ == nullptr ? frame_->code->frameBytes : compiled()->frameBytes;
    }
    void poisonDeadRegisters() const;

    template <typename Visitor>
    void forEachCompiledRoot(const Visitor& visit) const {
        if (!isInnermostOfFrame()) return;
        const Safepoint& safepoint = *Safepoint::at(pc());
        for (const std::size_t index : safepoint.roots) {
            visit(index, frame_->registers()[index]);
        }
        if (isOnTop() && safepoint.kind == Safepoint::Kind::Call) {
            visit(std::size_t{safepoint.stub.a}, frame_->registers()[safepoint.stub.a]);
        }
    }

    Frame* frame_ = nullptr;
    std::uintptr_t above_ = 0;            ///< The callee's frame, or else the pc plus one.
    const CompiledCall* call_ = nullptr;  ///< Null in a frame of the interpreter's.
};

/// The frame that a `^` returns from, searching from one that goes on at `pc`. It is null unless
/// the way there leaves nothing for the unwinder to do.
inline Frame* findPlainHome(Frame* frame, const Instruction* pc, Value token,
                            std::size_t mostCalls) {
    for (; mostCalls > 0 && frame->window != 0 && frame->isPlain(); --mostCalls) {
        const Safepoint* safepoint = Safepoint::at(pc);
        if (safepoint == nullptr
                ? frame->isHomeOf(token)
                : safepoint->homeSlot && frame->registers()[*safepoint->homeSlot] == token) {
            return frame;
        }
        pc = frame->returnPc;
        frame = frame->caller();
    }
    return nullptr;
}

}  // namespace spyglass
