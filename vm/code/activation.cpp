#include "vm/code/activation.h"

#include <algorithm>

#include "vm/code/fusions.h"

namespace spyglass {

/// The pc is past the current instruction, except at a jump that is being retried for a Boolean,
/// and where the debugger has stopped.
SourcePosition Activation::position() const {
    const Function& function = code().function;
    const std::size_t index = nextIndex();
    if (index >= function.positions.size()) return function.position;
    const bool isRetried = call_ == nullptr && !isOnTop() &&
                           callee().result == code().spareRegister() &&
                           infoOf(plain(pc()->op)).operands == Operands::Branch &&
                           callee().code->method.is("mustBeBoolean");
    return function.positions[index == 0 || isRetried || isStopped() ? index : index - 1];
}

bool Activation::isStopped() const {
    return call_ == nullptr && !isOnTop() && callee().result == code().spareRegister() &&
           callee().code->method.is("reached:");
}

bool Activation::isAnswerUsed() const {
    const Activation below = caller();
    if (below && below.compiled() != nullptr) return true;
    return below && frame_->result < below.code().spareRegister() &&
           below.code().roots().has(below.nextIndex(), frame_->result);
}

Value Activation::compiledValue(Register index) const {
    const auto found = std::ranges::find(call_->bindings, index, &Binding::target);
    if (found == call_->bindings.end() || found->place.kind == Place::Kind::Removed) {
        return Value::unbound();
    }
    const Place place = found->place;
    const std::uint64_t bits = place.kind == Place::Kind::Constant
                                   ? compiled()->constants[place.index]
                                   : frame_->registers()[place.index].bits();
    if (!place.isRawFloat) return Value::fromBits(bits);
    const Value number = Value::tryFloat(std::bit_cast<double>(bits));
    return number.isImmediateFloat() ? number : Value::unbound();
}

std::string Activation::describeRoot(std::size_t index) const {
    const auto describe = [](const Code& code, std::size_t each) {
        return code.describeRegister(each) + " in " + code.name();
    };
    if (call_ == nullptr) return describe(code(), index);

    // The outermost variable that has the value is the oldest, and so explains it best.
    std::string text = describe(code(), kMaxRegisters);
    for (const CompiledCall* call = call_; call != nullptr; call = call->caller) {
        const auto found = std::ranges::find_if(call->bindings, [&](const Binding& each) {
            return each.place.kind == Place::Kind::Slot && each.place.index == index;
        });
        if (found != call->bindings.end()) text = describe(*call->code, found->target);
    }
    return text;
}

void Activation::poisonDeadRegisters() const {
    if (call_ != nullptr) return;
    Register count = code().function.registerCount;
    if (!isInnermost()) count = std::min<Register>(count, callee().window - kFrameHeaderSize);
    for (Register index = 0; index < count; ++index) {
        if (!code().roots().has(nextIndex(), index)) frame_->registers()[index] = Value::poison();
    }
}

}  // namespace spyglass
