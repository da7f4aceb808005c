#include "vm/code/activation.h"

#include <algorithm>

#include "vm/code/fusions.h"

namespace spyglass {

/// The pc is past the current instruction, except at a jump that is being retried for a Boolean.
SourcePosition Activation::position() const {
    const Function& function = code().function;
    const std::size_t index = nextIndex();
    if (index >= function.positions.size()) return function.position;
    const bool isRetried = !isInnermost() && callee().result == code().spareRegister() &&
                           infoOf(plain(pc()->op)).operands == Operands::Branch &&
                           callee().code->method.is("mustBeBoolean");
    return function.positions[index == 0 || isRetried ? index : index - 1];
}

bool Activation::isAnswerUsed() const {
    const Activation below = caller();
    return below && frame_->result < below.code().spareRegister() &&
           below.code().roots().has(below.nextIndex(), frame_->result);
}

void Activation::poisonDeadRegisters() const {
    Register count = code().function.registerCount;
    if (!isInnermost()) count = std::min<Register>(count, callee().window - kFrameHeaderSize);
    for (Register index = 0; index < count; ++index) {
        if (!code().roots().has(nextIndex(), index)) frame_->registers()[index] = Value::poison();
    }
}

}  // namespace spyglass
