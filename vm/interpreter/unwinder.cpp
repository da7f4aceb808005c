#include "vm/interpreter/unwinder.h"

#include <array>

#include "vm/core/calls.h"
#include "vm/core/unfolding.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

using Role = Code::Role;

void leaveAtomic(Vm& vm, Activation call) {
    if (!call.has(Activation::Atomic)) return;
    call.clear(Activation::Atomic);
    vm.process().atomicDepth -= 1;
    vm.attention.trip();
}

/// The overflow is over once the stack is back within its usual bounds, with room to spare for
/// any cleanup block that is about to run.
void noteShallower(Vm& vm, Stack& stack, std::size_t spareBytes = 0) {
    if (stack.hasOverflowed && stack.recover(spareBytes)) vm.attention.trip();
}

/// Pops the calls above one, and has guest code evaluate `cleanup` and then go on unwinding.
void startCleanup(Vm& vm, Activation call, Value cleanup, Value token, Value answer) {
    Process& process = vm.process();
    const ReturnPoint back = process.stack.popTo(unfold(vm, process, call, Cause::Unwinding));
    noteShallower(vm, process.stack, Stack::kHeadroomBytes);
    pushSend(vm, process, vm.unwindSelector, std::array{cleanup, token, answer}, back);
    if (token.isNil()) process.stack.top().set(Activation::Settled);
}

}  // namespace

Search returnFromHome(Vm& vm, Value token, Value answer) {
    std::size_t depth = 0;
    for (const Activation call : vm.process().stack.top()) {
        if (++depth > Stack::kCallsInPiece) return Search::TooDeep;
        if (!call.isHomeOf(token)) continue;
        unwind(vm, token, answer);
        return Search::Found;
    }
    return Search::NotFound;
}

void unwind(Vm& vm, Value token, Value answer) {
    Process& process = vm.process();
    std::size_t depth = 0;
    for (Activation call = process.stack.top(); call; ++call) {
        // An empty cleanup lets others run, and keeps this process as safe as any cleanup does.
        if (++depth > Stack::kCallsInPiece) {
            startCleanup(vm, call, Value::nil(), token, answer);
            vm.scheduler.reclaim(process.stack.takeSurplus());
            return;
        }
        leaveAtomic(vm, call);
        const Role role = call.code().role;
        if (role == Role::HandlerScope) {
            if (call.at(2).isSentinel()) call = unfold(vm, process, call, Cause::Unwinding);
            process.handler = call.at(2);
        } else if (role == Role::Cleanup && call.has(Activation::Settled)) {
            token = Value::nil();  // No `^` or handler lets a process escape its termination.
        } else if (role == Role::Protect && !call.has(Activation::Settled) && !call.isInnermost()) {
            call = unfold(vm, process, call, Cause::Unwinding);
            call.set(Activation::Settled);
            startCleanup(vm, call, call.at(1), token, answer);
            return;
        }
        vm.instrumentation.noteExit(process, call);
        if (call.isHomeOf(token)) {
            if (vm.values.isOn()) vm.values.noteExit(call, answer);
            if (!call.caller()) break;
            if (call.isInlined()) {
                vm.jit.noteExit(*call.compiled(), call.code(), 0, Cause::Home);
                call = unfold(vm, process, call, Cause::Home);
            }
            process.stack.returnFrom(call, answer);
            noteShallower(vm, process.stack);
            return;
        }
        if (vm.values.isOn()) vm.values.noteUnwinding(call, answer);
    }
    finishProcess(vm, answer);
}

Value leaveCleanup(Vm& vm, Value self) {
    Stack& stack = vm.process().stack;
    const Activation cleanup = stack.top().caller();
    if (!cleanup || cleanup.code().role != Role::Cleanup) return self;
    if (cleanup.has(Activation::Settled)) {
        unwind(vm, Value::nil(), Value::nil());
        return Value::transferred();
    }
    if (!cleanup.caller() || cleanup.has(Activation::Atomic) || stack.top().has(Activation::Atomic))
        return self;
    vm.instrumentation.noteExit(vm.process(), cleanup);
    if (vm.values.isOn()) {
        vm.values.noteExit(stack.top(), self);
        vm.values.noteExit(cleanup, self);
    }
    stack.returnFrom(cleanup, self);
    return Value::transferred();
}

Value takeCleanupAbove(Vm& vm, Activation last) {
    Process& process = vm.process();
    for (Activation call = process.stack.top(); call && call != last; ++call) {
        const Role role = call.code().role;
        if (role == Role::HandlerScope) process.handler = call.at(2);
        if (role != Role::Protect || call.has(Activation::Settled)) continue;
        call.set(Activation::Settled);
        if (!call.at(1).isNil()) return call.at(1);
    }
    return Value::nil();
}

void abandonCalls(Vm& vm, Activation last) {
    Process& process = vm.process();
    for (const Activation call : process.stack.top()) {
        leaveAtomic(vm, call);
        vm.instrumentation.noteExit(process, call);
        if (vm.values.isOn()) vm.values.noteUnwinding(call, Value::nil());
        if (call == last) break;
    }
    vm.attention.trip();
}

bool deferTermination(Activation outermostCleanup) {
    if (!outermostCleanup || outermostCleanup.has(Activation::Settled)) return false;
    outermostCleanup.set(Activation::Settled);
    return true;
}

Value terminateCurrent(Vm& vm, Value self) {
    Process& process = vm.process();
    if (process.exitReason == ExitReason::Normal) process.exitReason = ExitReason::Terminated;
    Activation outermostCleanup;
    std::size_t depth = 0;
    for (const Activation call : process.stack.top()) {
        if (++depth > Stack::kCallsInPiece) return Value::failed();
        if (call.code().role == Role::Cleanup) outermostCleanup = call;
    }
    if (deferTermination(outermostCleanup)) return self;
    unwind(vm, Value::nil(), Value::nil());
    return Value::transferred();
}

}  // namespace spyglass
