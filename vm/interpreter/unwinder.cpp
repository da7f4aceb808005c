#include "vm/interpreter/unwinder.h"

#include <array>

#include "vm/interpreter/calls.h"

namespace spyglass {
namespace {

using Role = Code::Role;

void leaveAtomic(Vm& vm, Frame& frame) {
    if (!frame.has(Frame::Atomic)) return;
    frame.marks &= ~unsigned{Frame::Atomic};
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

void startCleanup(Vm& vm, Frame& protector, const Frame& callee, Value token, Value answer) {
    Process& process = vm.process();
    protector.marks |= Frame::Settled;
    process.stack.fp = protector.registers();
    noteShallower(vm, process.stack, Stack::kHeadroomBytes);
    const std::array values{protector.registers()[1], token, answer};
    pushSend(vm, process, vm.symbols.intern("unwindTo:answering:"), values, callee.result,
             callee.returnPc);
    if (token.isNil()) process.stack.top().marks |= Frame::Settled;
}

}  // namespace

bool returnFromHome(Vm& vm, Value token, Value answer) {
    Frame* frame = &vm.process().stack.top();
    while (frame != nullptr && !frame->isHomeOf(token)) {
        frame = frame->caller();
    }
    if (frame != nullptr) unwind(vm, token, answer);
    return frame != nullptr;
}

void unwind(Vm& vm, Value token, Value answer) {
    Process& process = vm.process();
    const Frame* callee = nullptr;
    for (Frame* frame = &process.stack.top(); frame != nullptr; frame = frame->caller()) {
        leaveAtomic(vm, *frame);
        const Role role = frame->code->role;
        if (role == Role::HandlerScope) {
            process.handler = frame->registers()[2];
        } else if (role == Role::Cleanup && frame->has(Frame::Settled)) {
            token = Value::nil();  // No `^` or handler lets a process escape its termination.
        } else if (role == Role::Protect && !frame->has(Frame::Settled) && callee != nullptr) {
            startCleanup(vm, *frame, *callee, token, answer);
            return;
        }
        vm.instrumentation.noteExit(process, *frame);
        if (frame->isHomeOf(token)) {
            if (vm.values.isOn()) vm.values.noteExit(*frame, answer);
            if (frame->caller() == nullptr) break;
            process.stack.returnFrom(*frame, answer);
            noteShallower(vm, process.stack);
            return;
        }
        if (vm.values.isOn()) vm.values.noteUnwinding(*frame, answer);
        callee = frame;
    }
    vm.finishProcess(answer);
}

bool terminateCurrent(Vm& vm) {
    Process& process = vm.process();
    if (process.exitReason == ExitReason::Normal) process.exitReason = ExitReason::Terminated;
    Frame* outermostCleanup = nullptr;
    for (Frame* frame = &process.stack.top(); frame != nullptr; frame = frame->caller()) {
        if (frame->code->role == Role::Cleanup) outermostCleanup = frame;
    }
    if (outermostCleanup != nullptr && !outermostCleanup->has(Frame::Settled)) {
        outermostCleanup->marks |= Frame::Settled;
        return false;
    }
    unwind(vm, Value::nil(), Value::nil());
    return true;
}

}  // namespace spyglass
