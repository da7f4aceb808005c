#include "vm/jit/graph/routines.h"

#include "vm/core/calls.h"
#include "vm/heap/factory.h"
#include "vm/interpreter/poll.h"

namespace spyglass::jit {

Value isTracing(Vm& vm, Value* /*fp*/) noexcept {
    return Value::boolean(vm.probes.isHeard(probes::Event::Dtrace));
}

Value enterAtomic(Vm& vm, Value* fp) noexcept {
    Frame::at(fp).marks |= Frame::Atomic;
    vm.process().atomicDepth += 1;
    return Value::nil();
}

Value leaveAtomic(Vm& vm, Value* fp) noexcept {
    Frame::at(fp).marks &= ~unsigned{Frame::Atomic};
    if (--vm.process().atomicDepth == 0 && vm.scheduler.hasDeferredWork()) vm.attention.trip();
    return Value::nil();
}

/// Value::poison() says that the frame needs a poll first.
Value runPrimitive(Vm& vm, Value* fp) noexcept {
    const Code& code = *Frame::at(fp).code;
    if (vm.attention.isNeededAt(reinterpret_cast<std::byte*>(fp) + code.frameBytes))
        return Value::poison();
    Stack& stack = vm.process().stack;
    fp[code.entry->a] = Value::nil();
    stack.pc = code.entry + 1;
    stack.fp = fp;
    return linkedOperand<PrimitiveFunction>(code.entry)(vm, fp);
}

void sampleAtReturn(Vm& vm, Value* fp, const Instruction* stub) noexcept {
    vm.profiler.sample(vm.process(), {fp, stub});
}

Value* findHome(Vm& vm, Value* fp, Value token) noexcept {
    Frame& frame = Frame::at(fp);
    if (frame.window == 0 || !frame.isPlain() || vm.process().stack.hasOverflowed) return fp;
    Frame* home = findPlainHome(frame.caller(), frame.returnPc, token, Stack::kCallsInPiece);
    return home == nullptr ? fp : home->registers();
}

Code* lookUp(Vm& vm, Value* window, Value selector, std::size_t argumentCount) noexcept try {
    Class& receiverClass = vm.classes.classOf(window[0]);
    if (const FoundMethod found = vm.classes.lookup(&receiverClass, selector)) {
        Code& code = vm.linker.codeOf(found);
        vm.jit.machine().sends.put(selector, receiverClass.index, code);
        return &code;
    }
    const NotUnderstood instead =
        notUnderstood(vm, vm.process(), selector, {window, argumentCount + 1});
    window[1] = instead.message;
    return &instead.code;
} catch (const std::bad_alloc&) {
    return nullptr;
}

Value findPerformed(Vm& vm, Value* arguments) noexcept try {
    const ClassIndex type = classIndexOf(arguments[0]);
    const CallTarget* target = vm.sendCache.find(type, arguments[1]);
    if (target == nullptr || !Symbol::accepts(arguments[2])) return Value::failed();
    const Code& performer = *target->code;
    if (performer.method.scope != Scope::Library || performer.entry->op != Opcode::Primitive)
        return Value::failed();
    target = vm.sendCache.peek(type, arguments[2]);
    const bool isPlain = target != nullptr && target->kind < CallTarget::Kind::Instantiate &&
                         target->code->argumentCount + 1 == performer.argumentCount;
    return isPlain ? Value::fromBits(std::bit_cast<std::uint64_t>(target->code)) : Value::failed();
} catch (const std::bad_alloc&) {
    return Value::failed();
}

Object* allocateSlowly(Vm& vm, Shape shape, std::size_t bytes) noexcept try {
    return vm.heap.allocateUnbarred(shape, bytes);
} catch (const std::bad_alloc&) {
    return nullptr;
}

Object* boxSlowly(Vm& vm, std::uint64_t bits) noexcept try {
    return boxFloat(vm.heap, std::bit_cast<double>(bits)).asObject();
} catch (const std::bad_alloc&) {
    return nullptr;
}

Object* noteStore(Vm& vm, Value holder, const Value* slot) noexcept try {
    vm.heap.noteStore(holder.asObject(), *slot);
    return holder.asObject();
} catch (const std::bad_alloc&) {
    return nullptr;
}

}  // namespace spyglass::jit
