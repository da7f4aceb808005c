// Jumps, loops, and the marks that a frame puts on itself.
#pragma once

#include "vm/interpreter/handlers/handler.h"
#include "vm/interpreter/handlers/operators.h"

namespace spyglass::handlers {

HANDLER(onJump) {
    NEXT(targetOf(pc));
}

HANDLER(onLoop) {
    pc = targetOf(pc);
    if (vm.attention.isNeededAt(fp)) [[unlikely]] {
        GOTO(pollHere<>);
    }
    NEXT(pc);
}

/// Raises an error. If that ever returns, the jump is tried again.
SLOW_PATH(notBoolean) {
    callOut(pc, fp, vm, codeOf(fp).spareRegister(), symbol(vm, "mustBeBoolean"), fp[pc->a]);
    GOTO(resume);
}

template <bool kTruth>
HANDLER(jumpIf) {
    const Value condition = fp[pc->a];
    if (condition == Value::boolean(kTruth)) {
        NEXT(targetOf(pc));
    }
    if (condition != Value::boolean(!kTruth)) [[unlikely]] {
        GOTO(notBoolean);
    }
    NEXT(pc + 1);
}

template <bool kNil>
HANDLER(jumpIfNil) {
    if (fp[pc->a].isNil() == kNil) {
        NEXT(targetOf(pc));
    }
    NEXT(pc + 1);
}

/// The end of a to:do: loop. The two instructions that follow do the same for any other number.
HANDLER(onStep) {
    const Value limit = fp[pc->b];
    const std::int64_t step = static_cast<std::int16_t>(pc->c);
    Value count = fp[pc->a];
    if (!Value::bothIntegers(count, limit)) [[unlikely]] {
        NEXT(pc + 1);
    }
    if (!operators::Add::integers(count, Value::integer(step), count)) [[unlikely]] {
        NEXT(pc + 1);
    }
    fp[pc->a] = count;
    if (step > 0) [[likely]] {
        if (operators::tagged(count) > operators::tagged(limit)) [[unlikely]] {
            NEXT(pc + 3);
        }
    } else if (operators::tagged(count) < operators::tagged(limit)) {
        NEXT(pc + 3);
    }
    pc = targetOf(pc);
    if (vm.attention.isNeededAt(fp)) [[unlikely]] {
        GOTO(pollHere<>);
    }
    NEXT(pc);
}

HANDLER(onMakeHome) {
    fp[pc->a] = Value::integer(++vm.lastHomeToken);
    Frame::at(fp).marks |= Frame::HasHome;
    NEXT(pc + 1);
}

HANDLER(onEnterAtomic) {
    Frame::at(fp).marks |= Frame::Atomic;
    vm.process().atomicDepth += 1;
    NEXT(pc + 1);
}

HANDLER(onLeaveAtomic) {
    Frame::at(fp).marks &= ~unsigned{Frame::Atomic};
    pc += 1;
    if (--vm.process().atomicDepth == 0 && vm.scheduler.hasDeferredWork()) GOTO(pollHere<>);
    NEXT(pc);
}

HANDLER(onIsTracing) {
    fp[pc->a] = Value::boolean(vm.probes.isHeard(probes::Event::Dtrace) == (pc->n != 0));
    NEXT(pc + 1);
}

}  // namespace spyglass::handlers
