#include "vm/interpreter/unwinder.h"

#include <array>

#include "vm/core/calls.h"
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
    if (!stack.hasOverflowed || stack.neededBytes() + spareBytes > Stack::kMaxBytes) return;
    stack.hasOverflowed = false;
    vm.attention.trip();
}

void startCleanup(Vm& vm, Activation protector, Value token, Value answer) {
    Process& process = vm.process();
    protector.set(Activation::Settled);
    const ReturnPoint back = process.stack.popTo(protector);
    noteShallower(vm, process.stack, Stack::kHeadroomBytes);
    const std::array values{protector.selfAndArguments()[1], token, answer};
    pushSend(vm, process, vm.unwindSelector, values, back);
    if (token.isNil()) process.stack.top().set(Activation::Settled);
}

}  // namespace

bool returnFromHome(Vm& vm, Value token, Value answer) {
    for (const Activation call : vm.process().stack.top()) {
        if (!call.isHomeOf(token)) continue;
        unwind(vm, token, answer);
        return true;
    }
    return false;
}

void unwind(Vm& vm, Value token, Value answer) {
    Process& process = vm.process();
    for (const Activation call : process.stack.top()) {
        leaveAtomic(vm, call);
        const Role role = call.code().role;
        if (role == Role::HandlerScope) {
            process.handler = call.selfAndArguments()[2];
        } else if (role == Role::Cleanup && call.has(Activation::Settled)) {
            token = Value::nil();  // No `^` or handler lets a process escape its termination.
        } else if (role == Role::Protect && !call.has(Activation::Settled) && !call.isInnermost()) {
            startCleanup(vm, call, token, answer);
            return;
        }
        vm.instrumentation.noteExit(process, call);
        if (call.isHomeOf(token)) {
            if (vm.values.isOn()) vm.values.noteExit(call, answer);
            if (!call.caller()) break;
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

bool terminateCurrent(Vm& vm) {
    Process& process = vm.process();
    if (process.exitReason == ExitReason::Normal) process.exitReason = ExitReason::Terminated;
    Activation outermostCleanup;
    for (const Activation call : process.stack.top()) {
        if (call.code().role == Role::Cleanup) outermostCleanup = call;
    }
    if (outermostCleanup && !outermostCleanup.has(Activation::Settled)) {
        outermostCleanup.set(Activation::Settled);
        return false;
    }
    unwind(vm, Value::nil(), Value::nil());
    return true;
}

}  // namespace spyglass
