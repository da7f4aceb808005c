#include "vm/instrumentation.h"

#include <algorithm>
#include <array>

#include "vm/vm.h"

namespace spyglass {
namespace {

using probes::Event;

constexpr std::array kCallEvents{Event::MethodEntry, Event::MethodReturn, Event::PrimitiveEntry,
                                 Event::PrimitiveReturn, Event::PrimitiveFail};

template <Event kEvent>
void fireForMethod(const probes::Hub& hub, Pid pid, LinkedMethod& method) {
    if (!probes::isOn(kEvent)) return;
    const MethodDefinition& definition = *method.definition;
    hub.fire<kEvent>(pid, method.ownerName().c_str(), definition.selector.c_str(),
                     definition.file->path().c_str(), definition.function.position.line);
}

template <Event kEvent>
void fireForPrimitive(const probes::Hub& hub, Pid pid, LinkedMethod& method) {
    if (!probes::isOn(kEvent)) return;
    hub.fire<kEvent>(pid, method.ownerName().c_str(), method.definition->selector.c_str());
}

}  // namespace

void Instrumentation::update() {
    const auto isHeard = [&](Event event) { return vm_.probes.isHeard(event); };
    const bool wantsCalls = std::ranges::any_of(kCallEvents, isHeard) || vm_.profiler.countsCalls();
    if (wantsCalls != isOn_) setOn(wantsCalls);
    isUnfused_ = wantsCalls || watcher_ != nullptr;
    vm_.sendCache.setEveryCallHasFrame(isUnfused_ || vm_.values.isOn());

    const bool wantsHeap =
        isHeard(Event::ObjectAlloc) || vm_.profiler.watchesHeap() || vm_.values.isOn();
    if (std::exchange(watchesHeap_, wantsHeap) != wantsHeap) {
        Heap::Observer observer;
        if (wantsHeap) {
            observer = [this](const Heap::Allocation& each) { return noteAllocation(each); };
        }
        vm_.heap.setObserver(std::move(observer));
    }
    vm_.profiler.setProbed(isHeard(Event::ProfileSample));
    vm_.jit.setSuspended(isUnfused_ || wantsHeap);
    vm_.jit.setSampled(vm_.profiler.samplesTime());

    const bool wantsStalls = isHeard(Event::SchedulerStall) && !vm_.clock.isVirtual();
    if (wantsStalls != vm_.stalls.isOn()) {
        vm_.stalls.setOn(wantsStalls);
        vm_.watcher.setStallMeter(wantsStalls ? &vm_.stalls : nullptr);
    }
}

void Instrumentation::setWatcher(CodeWatcher* watcher) {
    watcher_ = watcher;
    update();
    vm_.attention.trip();
}

void Instrumentation::setOn(bool isOn) {
    isOn_ = isOn;
    vm_.profiler.setInstrumented(isOn);
    if (!isOn) {
        turn_ += 1;
    } else if (const Process* running = vm_.scheduler.current()) {
        noteRunning(*running);
    }
}

void Instrumentation::noteRunning(const Process& process) const {
    if (std::exchange(process.tracerTurn, turn_) == turn_) return;
    for (const Activation call : process.stack.top()) {
        call.clear(Activation::Traced);
    }
}

void Instrumentation::noteEntry(Activation call) const {
    call.set(Activation::Traced);
    fireForMethod<Event::MethodEntry>(vm_.probes, vm_.process().pid, call.code().method);
}

void Instrumentation::reportReturn(const Process& process, Activation call) {
    closePrimitive();
    call.clear(Activation::Traced);
    if (isOn_) fireForMethod<Event::MethodReturn>(vm_.probes, process.pid, call.code().method);
}

void Instrumentation::reportReturns(const Process& process) {
    noteRunning(process);
    for (const Activation call : process.stack.top()) {
        noteExit(process, call);
    }
}

Value Instrumentation::runPrimitive(const Code& code, Value* arguments) {
    const probes::Hub& hub = vm_.probes;
    const Pid pid = vm_.process().pid;
    LinkedMethod& method = code.method;
    fireForPrimitive<Event::PrimitiveEntry>(hub, pid, method);
    openPrimitive_ = &method;
    const Value result = linkedOperand<PrimitiveFunction>(code.entry)(vm_, arguments);
    if (result == Value::failed()) fireForPrimitive<Event::PrimitiveFail>(hub, pid, method);
    closePrimitive();
    return result;
}

/// A primitive that unwinds reports its return before the frames beneath it report theirs.
void Instrumentation::closePrimitive() {
    if (LinkedMethod* method = std::exchange(openPrimitive_, nullptr)) {
        fireForPrimitive<Event::PrimitiveReturn>(vm_.probes, vm_.process().pid, *method);
    }
}

std::size_t Instrumentation::noteAllocation(const Heap::Allocation& allocation) const {
    const Shape shape = allocation.object->shape();
    Profiler& profiler = vm_.profiler;
    const std::size_t allowance =
        profiler.watchesHeap()
            ? profiler.noteAllocation(shape, allocation.bytes, allocation.unseenBytes)
            : 0;
    if (allocation.age == Age::Young) vm_.values.noteNew(allocation.object);
    if (!vm_.probes.isHeard(Event::ObjectAlloc)) return vm_.values.isOn() ? 0 : allowance;
    const Class& made = vm_.classes.at(shape.classIndex());
    // A class is allocated while its metaclass is still being made.
    const char* name = made.isMeta() ? "Class" : made.name.c_str();
    vm_.probes.fire<Event::ObjectAlloc>(vm_.scheduler.currentPid(), name, allocation.bytes);
    return 0;
}

}  // namespace spyglass
