// Jumps, loops, and the marks that a frame puts on itself.
#pragma once

#include "vm/interpreter/handlers/handler.h"
#include "vm/object/operators.h"

namespace spyglass::handlers {

template <Handler kThen>
HANDLER(jump) {
    THEN(targetOf(pc));
}

template <Handler kThen>
HANDLER(loop) {
    pc = targetOf(pc);
    if (codeOf(fp).turns.rise()) [[unlikely]] {
        GOTO(turnHot);
    }
    if (vm.attention.isNeededAt(fp)) [[unlikely]] {
        GOTO(pollHere<>);
    }
    THEN(pc);
}

/// Raises an error. If that ever returns, the jump is tried again.
SLOW_PATH(notBoolean) {
    callOut(pc, fp, vm, codeOf(fp).spareRegister(), symbol(vm, "mustBeBoolean"), fp[pc->a]);
    GOTO(resume);
}

template <bool kTruth, Handler kThen>
HANDLER(jumpIf) {
    const Value condition = fp[pc->a];
    if (condition == Value::boolean(kTruth)) {
        NEXT(targetOf(pc));
    }
    if (condition != Value::boolean(!kTruth)) [[unlikely]] {
        GOTO(notBoolean);
    }
    THEN(pc + 1);
}

template <bool kNil, Handler kThen>
HANDLER(jumpIfNil) {
    if (fp[pc->a].isNil() == kNil) {
        NEXT(targetOf(pc));
    }
    THEN(pc + 1);
}

/// The end of a to:do: loop. The two instructions that follow do the same for any other number.
template <Handler kThen>
HANDLER(step) {
    const Value limit = fp[pc->b];
    const std::int64_t stride = static_cast<std::int16_t>(pc->c);
    Value count = fp[pc->a];
    if (!Value::bothIntegers(count, limit)) [[unlikely]] {
        NEXT(pc + 1);
    }
    if (!operators::Add::integers(count, Value::integer(stride), count)) [[unlikely]] {
        NEXT(pc + 1);
    }
    fp[pc->a] = count;
    if (stride > 0) [[likely]] {
        if (operators::tagged(count) > operators::tagged(limit)) [[unlikely]] {
            NEXT(pc + 3);
        }
    } else if (operators::tagged(count) < operators::tagged(limit)) {
        NEXT(pc + 3);
    }
    GOTO(loop<kThen>);
}

/// The usual case, which cannot overflow.
template <Handler kThen>
HANDLER(stepByOne) {
    const Value limit = fp[pc->b];
    Value& count = fp[pc->a];
    if (!Value::bothIntegers(count, limit)) [[unlikely]] {
        NEXT(pc + 1);
    }
    if (operators::tagged(count) >= operators::tagged(limit)) [[unlikely]] {
        NEXT(pc + 3);
    }
    count = Value::fromBits(count.bits() + Value::integer(1).bits());
    GOTO(loop<kThen>);
}

HANDLER(makeHome) {
    fp[pc->a] = Value::integer(++vm.lastHomeToken);
    Frame::at(fp).marks |= Frame::HasHome;
    NEXT(pc + 1);
}

HANDLER(enterAtomic) {
    Frame::at(fp).marks |= Frame::Atomic;
    vm.process().atomicDepth += 1;
    NEXT(pc + 1);
}

HANDLER(leaveAtomic) {
    Frame::at(fp).marks &= ~unsigned{Frame::Atomic};
    pc += 1;
    if (--vm.process().atomicDepth == 0 && vm.scheduler.hasDeferredWork()) GOTO(pollHere<>);
    NEXT(pc);
}

HANDLER(isTracing) {
    fp[pc->a] = Value::boolean(vm.probes.isHeard(probes::Event::Dtrace) == (pc->n != 0));
    NEXT(pc + 1);
}

}  // namespace spyglass::handlers
