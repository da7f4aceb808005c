#include "vm/lifecycle.h"

#include "vm/core/calls.h"
#include "vm/heap/factory.h"

namespace spyglass {
namespace {

/// The bottom frame has returned, and left its answer in its own first register.
Value exitProcess(Vm& vm, Value* registers) noexcept {
    finishProcess(vm, registers[0]);
    return Value::transferred();
}

/// Where the bottom frame of every process returns to. While the primitive runs, the process's
/// position is the instruction after it, which a walk of the stack reads.
ReturnPoint exitPoint() {
    alignas(Value) static const std::array<Instruction, 2> kExit = [] {
        alignas(Value) Instruction instruction{.op = Opcode::Primitive, .a = 1};
        setLinkedOperand<PrimitiveFunction>(instruction, exitProcess);
        return std::array{instruction, instruction};
    }();
    return {kExit.data(), kSelfRegister};
}

void noteExitOfAll(Vm& vm, const Process& process) {
    vm.instrumentation.noteExitOfAll(process);
    if (vm.values.isOn()) vm.values.noteExitOfAll(process);
}

}  // namespace

Vm::~Vm() {
    announceStop(*this);
    fibers.abandonAll();
    while (!extensions_.empty()) {
        extensions_.pop_back();
    }
}

void announceStop(Vm& vm) {
    const auto started = std::exchange(vm.startedAt, std::nullopt);
    if (!started) return;
    vm.scheduler.processes().forEach(
        [&](const Process& each) { vm.instrumentation.noteExitOfAll(each); });
    if (probes::isOn(probes::Event::VmStop)) {
        vm.probes.fire<probes::Event::VmStop>(Pid::Vm, vm.clock.now() - *started);
    }
}

Value makeProcessObject(Vm& vm, std::string_view name) {
    if (!vm.startedAt) {
        vm.startedAt = vm.clock.now();
        if (probes::isOn(probes::Event::VmStart)) {
            vm.probes.fire<probes::Event::VmStart>(Pid::Vm, SPYGLASS_VERSION,
                                                   vm.heap.options().maxBytes);
        }
    }
    Object* object = vm.heap.allocate(vm.classes.at(ClassIndex::Process).shape);
    vm.heap.store(object, object->slot(Process::Name), makeString(vm.heap, name).value());
    return object->value();
}

Process& makeProcess(Vm& vm, Value object, Closure block, Priority priority) {
    Process& made = vm.scheduler.processes().make(object);
    made.stack.pushBlock(block, {}, exitPoint());
    vm.heap.noteExternal(sizeof(Process) + made.stack.capacityBytes());
    vm.scheduler.admit(made, priority);
    return made;
}

Process& makeProcess(Vm& vm, std::string_view name, Priority priority, LibraryName selector,
                     std::span<const Value> receiverAndArguments) {
    Process& made = vm.scheduler.processes().make(makeProcessObject(vm, name));
    pushSend(vm, made, vm.symbols.intern(selector), receiverAndArguments, exitPoint());
    vm.scheduler.admit(made, priority);
    return made;
}

void finishProcess(Vm& vm, Value result) {
    Process& ending = vm.process();
    if (ending.exitReason != ExitReason::Normal) {
        const bool hasFailed = ending.exitReason == ExitReason::Error;
        ending.noteOutcome(vm.heap, vm.symbols.intern(hasFailed ? "error" : "terminated"));
    }
    if (!ending.hasTies() || std::exchange(ending.isAnnouncing, true)) {
        endProcess(vm, ending, result);
        return;
    }
    noteExitOfAll(vm, ending);
    if (ending.stack.isDeep()) vm.scheduler.reclaim(ending.stack.takeAll());
    Stack spare;
    spare.inheritFrom(ending.stack);
    ending.stack.release();
    ending.stack.inheritFrom(spare);
    ending.handler = Value::nil();
    ending.interrupt = Interrupt::None;
    ending.atomicDepth = 1;  // Nobody may find that some have been told and others not.
    pushSend(vm, ending, vm.symbols.intern(LibraryName("announceEndAnswering:")),
             std::array{ending.object, result}, exitPoint());
    vm.attention.trip();
}

void endProcess(Vm& vm, Process& process, Value result) {
    noteExitOfAll(vm, process);
    vm.scheduler.end(process);
    if (&process == vm.run.main) {
        vm.answer = result;
        vm.run.main = nullptr;
        vm.run.exitReason = process.exitReason;
        vm.run.stop = Stop::MainEnded;
        vm.attention.trip();
    }
    if (&process != vm.scheduler.current()) retireProcess(vm, process);
}

void retireProcess(Vm& vm, Process& process) {
    vm.fibers.abandon(process.pid);
    vm.profiler.noteExit(process);
    vm.scheduler.retire(process);
}

}  // namespace spyglass
