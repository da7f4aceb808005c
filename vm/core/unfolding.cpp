#include "vm/core/unfolding.h"

#include <algorithm>

#include "vm/heap/factory.h"

namespace spyglass {

class Unfolder {
public:
    Unfolder(VmCore& vm, Process& process, std::span<const std::uint64_t> registers = {})
        : vm_(vm), process_(process), stack_(process.stack), registers_(registers) {
        calls_.reserve(kUsualCount);
        made_.reserve(kUsualCount);
        values_.reserve(kUsualCount);
    }

    /// Answers the innermost call of the frame. The frames above must not be marked CallersAreOld.
    Activation unfold(Activation call, Cause cause) {
        safepoint_ = Safepoint::at(call.pc());
        fp_ = call.frame_->registers();
        calls_.clear();
        for (const CompiledCall* each = safepoint_->call; each != nullptr; each = each->caller) {
            calls_.insert(calls_.begin(), each);
        }
        if (call.isOnTop()) makeRoom();
        const bool hasAnswer = call.isOnTop() && safepoint_->kind == Safepoint::Kind::Call;
        const Value answer = hasAnswer ? fp_[safepoint_->stub.a] : Value::nil();
        readValues();
        vm_.scheduler.processes().remember(process_);
        const CompiledCode& compiled = *safepoint_->owner;
        if (!compiled.invalidation)
            reportDeoptimization(vm_, process_.pid, *calls_.back()->code, cause);

        Value* const innermost = writeFrames();
        const CompiledCall& last = *calls_.back();
        const Instruction* pc = last.code->entry + last.nextIndex;
        if (call.isOnTop()) {
            stack_.fp = innermost;
            stack_.pc = pc;
            if (hasAnswer) innermost[last.result] = answer;
            return stack_.top();
        }
        Frame& callee = call.callee();
        callee.returnPc = pc;
        callee.result = last.result;
        callee.window = static_cast<Register>(callee.registers() - innermost);
        return Activation(callee);
    }

    /// How many calls of its frame are inside this one.
    static std::size_t depthInFrame(Activation call) {
        std::size_t depth = 0;
        for (const CompiledCall* each = Activation::callAt(call.pc()); each != call.call_;
             each = each->caller) {
            depth += 1;
        }
        return depth;
    }

private:
    static constexpr std::size_t kScratchBytes = std::size_t{16} << 10;
    static constexpr std::size_t kUsualCount = 64;

    void makeRoom() {
        std::size_t offset = stack_.neededBytes() - safepoint_->owner->frameBytes;
        std::size_t needed = 0;
        for (const CompiledCall* each : calls_) {
            needed = std::max(needed, offset + each->code->frameBytes);
            offset += each->window * sizeof(Value);
        }
        if (needed <= stack_.capacityBytes()) return;
        stack_.reserve(needed);
        fp_ = stack_.fp;
        vm_.attention.trip();
    }

    [[nodiscard]] Value valueAt(Place place) const {
        std::uint64_t bits = 0;
        switch (place.kind) {
            case Place::Kind::Slot: bits = fp_[place.index].bits(); break;
            case Place::Kind::Register: bits = registers_[place.index]; break;
            case Place::Kind::Constant: bits = safepoint_->owner->constants[place.index]; break;
            case Place::Kind::Removed: return made_[place.index];
        }
        return place.isRawFloat ? makeFloat(vm_.heap, std::bit_cast<double>(bits))
                                : Value::fromBits(bits);
    }

    /// All that can fail comes before the frame is changed.
    void readValues() {
        made_.clear();
        for (const RemovedObject& each : safepoint_->removed) {
            if (each.words.empty() && each.shape == Shape()) {
                made_.push_back(Value::integer(++vm_.lastHomeToken));
                continue;
            }
            Object* object =
                vm_.heap.allocateUnbarred(each.shape, (each.words.size() + 1) * sizeof(Value));
            std::fill_n(object->words(), each.words.size(), Value::integer(0));
            made_.push_back(object->value());
        }
        for (std::size_t index = 0; index < made_.size(); ++index) {
            if (!made_[index].isObject()) continue;
            Object* object = made_[index].asObject();
            std::ranges::transform(safepoint_->removed[index].words, object->words(),
                                   [&](Place each) { return valueAt(each); });
            if (object->format() == Format::Closure)
                checkSelf(Closure(made_[index]).code(), Closure(made_[index]).self());
        }
        values_.clear();
        for (const CompiledCall* call : calls_) {
            for (const Binding& each : call->bindings) {
                values_.push_back(valueAt(each.place));
                if (each.target == kSelfRegister) checkSelf(*call->code, values_.back());
            }
        }
    }

    /// Whatever replaced objects has not seen the selves that were inside removed ones.
    void checkSelf(Code& code, Value self) const {
        if (safepoint_->owner->invalidation &&
            vm_.linker.checkSelf(code, vm_.classes.classOf(self))) {
            vm_.compiled.invalidateAll(Cause::Become);
        }
    }

    Value* writeFrames() {
        Value* fp = fp_;
        auto value = values_.begin();
        for (const CompiledCall* call : calls_) {
            if (const CompiledCall* caller = call->caller) {
                fp += caller->window;
                Frame::at(fp) = {caller->code->entry + caller->nextIndex, call->code,
                                 caller->result, caller->window, 0};
            }
            for (const Binding& each : call->bindings) {
                fp[each.target] = *value++;
                if (each.target == call->code->function.homeRegister)
                    Frame::at(fp).marks |= Frame::HasHome;
            }
        }
        return fp;
    }

    VmCore& vm_;
    Process& process_;
    Stack& stack_;
    std::span<const std::uint64_t> registers_;
    const Safepoint* safepoint_ = nullptr;
    Value* fp_ = nullptr;

    // An observer can cause unfolding, and must not need memory that the system may refuse.
    std::array<std::byte, kScratchBytes> scratch_;
    std::pmr::monotonic_buffer_resource memory_{scratch_.data(), scratch_.size()};
    std::pmr::vector<const CompiledCall*> calls_{&memory_};  ///< The outermost comes first.
    std::pmr::vector<Value> made_{&memory_};
    std::pmr::vector<Value> values_{&memory_};
};

Activation unfold(VmCore& vm, Process& process, Activation call, Cause cause) {
    if (call.compiled() == nullptr) return call;
    const Stack& stack = process.stack;
    for (Activation each = stack.top(); stack.offsetOf(each) != stack.offsetOf(call); ++each) {
        each.clear(Activation::CallersAreOld);
    }
    const std::size_t depth = Unfolder::depthInFrame(call);
    Activation same = Unfolder(vm, process).unfold(call, cause);
    for (std::size_t step = 0; step < depth; ++step) {
        ++same;
    }
    return same;
}

void unfoldAtExit(VmCore& vm, Process& process, std::span<const std::uint64_t> registers) {
    Unfolder(vm, process, registers)
        .unfold(process.stack.top(), Safepoint::at(process.stack.pc)->cause);
}

Activation unfoldCalls(VmCore& vm, Process& process, Activation first, Activation end) {
    const Stack& stack = process.stack;
    const std::size_t lowest = end ? stack.offsetOf(end) : 0;
    first = unfold(vm, process, first, Cause::Inspection);
    for (Activation each = stack.top(); each != first; ++each) {
        each.clear(Activation::CallersAreOld);
    }
    Unfolder unfolder(vm, process);
    for (Activation call = first; call && stack.offsetOf(call) >= lowest; ++call) {
        if (call.compiled() != nullptr) call = unfolder.unfold(call, Cause::Inspection);
        call.clear(Activation::CallersAreOld);
    }
    return first;
}

void unfoldInvalidCalls(VmCore& vm, Process& process) {
    Unfolder unfolder(vm, process);
    for (Activation call = process.stack.top(); call; ++call) {
        if (call.compiled() != nullptr && call.compiled()->invalidation)
            call = unfolder.unfold(call, Cause::Layout);
        call.clear(Activation::CallersAreOld);
    }
}

void reportDeoptimization(VmCore& vm, Pid pid, const Code& code, Cause cause) try {
    if (!probes::isOn(probes::Event::JitDeoptimize)) return;
    vm.probes.fire<probes::Event::JitDeoptimize>(pid, code.method.ownerName().c_str(),
                                                 code.method.definition->selector.c_str(),
                                                 textOf(cause));
} catch (const std::bad_alloc&) {
    return;  // A tracer loses the event, and the program nothing.
}

}  // namespace spyglass
