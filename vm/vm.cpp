#include "vm/vm.h"

#include "vm/heap/factory.h"
#include "vm/interpreter/calls.h"
#include "vm/interpreter/interpreter.h"

namespace spyglass {
namespace {

/// The bottom frame has returned, and left its answer in its own first register.
Value exitProcess(Vm& vm, Value* registers) noexcept {
    vm.finishProcess(registers[0]);
    return Value::transferred();
}

}  // namespace

Vm::Vm(const HeapOptions& heapOptions, const TimeOptions& timeOptions, LibraryImage library,
       PrimitiveFinder findPrimitive)
    : clock(timeOptions.isVirtual),
      probes([this] { return clock.now().time_since_epoch(); },
             [this] { attention.request(Request::Beat); }),
      heap(heapOptions, attention),
      scheduler(attention, heap, clock, probes, timeOptions.slice),
      classes(heap, symbols, library),
      linker(heap, symbols, globals, findPrimitive),
      collector(heap, *this, clock, probes,
                [this](CollectionKind kind, Nanoseconds pause) {
                    profiler.noteCollection(kind, pause);
                    if (Follower* follower = scheduler.follower()) follower->noteCollection(pause);
                }),
      watcher(attention, clock, timeOptions.slice),
      exitInstruction_{.op = Opcode::Primitive, .a = 1} {
    setLinkedOperand<PrimitiveFunction>(exitInstruction_, exitProcess);
    for (std::size_t opcode = 0; opcode < kOpcodeCount; ++opcode) {
        opcodeSelectors[opcode] = symbols.intern(kOpcodes[opcode].selector);
    }
}

Vm::~Vm() {
    announceStop();
    fibers.abandonAll();
}

Stop Vm::run() {
    errand.stop.reset();
    attention.request(Request::Alarm);
    attention.request(Request::Beat);
    watcher.setIdle(false);
    watcher.start();
    profiler.noteResumption();
    interpret(*this);
    output.flush();
    profiler.notePause();
    watcher.setIdle(true);
    return errand.stop.value_or(Stop::Exit);
}

void Vm::interruptByUser() {
    attention.request(Request::UserInterrupt);
    eventLoop.wake();
}

void Vm::post(Chores::Chore chore) {
    chores.add(std::move(chore));
    attention.request(Request::Chore);
    eventLoop.wake();
}

void Vm::announceStart() {
    startedAt_ = clock.now();
    if (probes::isOn(probes::Event::VmStart)) {
        probes.fire<probes::Event::VmStart>(Pid::Vm, SPYGLASS_VERSION, heap.options().maxBytes);
    }
}

void Vm::announceStop() {
    const auto started = std::exchange(startedAt_, std::nullopt);
    if (!started) return;
    scheduler.processes().forEach(
        [&](const Process& each) { instrumentation.noteExitOfAll(each); });
    if (probes::isOn(probes::Event::VmStop)) {
        probes.fire<probes::Event::VmStop>(Pid::Vm, clock.now() - *started);
    }
}

Value Vm::makeProcessObject(std::string_view name) {
    if (!startedAt_) announceStart();
    Object* object = heap.allocate(classes.at(ClassIndex::Process).shape);
    heap.store(object, object->slot(Process::Name), makeString(heap, name).value());
    return object->value();
}

Process& Vm::makeProcess(Value object, Closure block, Priority priority) {
    Process& made = scheduler.processes().make(object);
    pushBlock(made.stack, block, {}, kSelfRegister, &exitInstruction_);
    heap.noteExternal(sizeof(Process) + made.stack.capacityBytes());
    scheduler.admit(made, priority);
    return made;
}

Process& Vm::makeProcess(std::string_view name, Priority priority, std::string_view selector,
                         std::span<const Value> receiverAndArguments) {
    Process& made = scheduler.processes().make(makeProcessObject(name));
    pushSend(*this, made, symbols.intern(selector), receiverAndArguments, kSelfRegister,
             &exitInstruction_);
    scheduler.admit(made, priority);
    return made;
}

void Vm::finishProcess(Value result) {
    Process& ending = process();
    if (ending.exitReason != ExitReason::Normal) {
        const bool hasFailed = ending.exitReason == ExitReason::Error;
        ending.noteOutcome(heap, symbols.intern(hasFailed ? "error" : "terminated"));
    }
    if (!ending.hasTies() || std::exchange(ending.isAnnouncing, true)) {
        endProcess(ending, result);
        return;
    }
    instrumentation.noteExitOfAll(ending);
    if (values.isOn()) values.noteExitOfAll(ending);
    ending.stack.release();
    ending.handler = Value::nil();
    ending.interrupt = Interrupt::None;
    ending.atomicDepth = 1;  // Nobody may find that some have been told and others not.
    pushSend(*this, ending, symbols.intern("announceEndAnswering:"),
             std::array{ending.object, result}, kSelfRegister, &exitInstruction_);
    attention.trip();
}

void Vm::endProcess(Process& process, Value result) {
    instrumentation.noteExitOfAll(process);
    if (values.isOn()) values.noteExitOfAll(process);
    scheduler.end(process);
    if (&process == errand.main) {
        answer = result;
        errand.main = nullptr;
        errand.exitReason = process.exitReason;
        errand.stop = Stop::MainEnded;
        attention.trip();
    }
    if (&process != scheduler.current()) retire(process);
}

void Vm::retire(Process& process) {
    fibers.abandon(process.pid);
    profiler.noteExit(process);
    scheduler.retire(process);
}

void Vm::visitYoung(RootVisitor& visitor) {
    visitor.visit(answer);
    roots.visitYoung(heap, visitor);
    scheduler.processes().visitYoung(heap, visitor);
}

void Vm::visitAll(RootVisitor& visitor) {
    visitTables(visitor);
    scheduler.processes().visitAll(visitor);
}

void Vm::visitTables(RootVisitor& visitor) {
    visitor.visit(answer);
    for (Value& selector : opcodeSelectors) {
        visitor.visit(selector);
    }
    roots.visitAll(visitor);
    classes.visitRoots(visitor);
    globals.visitRoots(visitor);
}

void Vm::dropUncopied() {
    values.forgetDeadYoung();
}

void Vm::markStrong(RootVisitor& marker) {
    visitTables(marker);
    // If the main process is suspended for good, that is a deadlock to report, and not garbage.
    if (errand.main != nullptr) marker.visit(errand.main->object);
    classes.forEach([&](Class& side) {
        for (const auto& [selector, method] : side.methods) {
            if (method.code != nullptr) markCode(*method.code, marker);
        }
    });
    scheduler.processes().markUnlessSuspended(*this, marker);
}

bool Vm::markDependent(RootVisitor& marker) {
    return scheduler.processes().markReachableSuspended(*this, marker);
}

void Vm::markCode(Code& code, RootVisitor& marker) {
    Linker::mark(code, marker);
}

void Vm::checkSelf(Code& code, Value self) {
    linker.checkSelf(code, classes.classOf(self));
}

void Vm::dropUnmarked() {
    values.forgetDeadOld();
    for (Process* forgotten : scheduler.processes().takeUnreachable()) {
        forgotten->exitReason = ExitReason::Terminated;
        endProcess(*forgotten);
    }
    sendCache.clear();
    linker.dropUnmarked();
    symbols.dropUnmarked();
}

std::size_t Vm::heldBytes() {
    std::size_t bytes = 0;
    scheduler.processes().forEach([&](const Process& each) {
        bytes += sizeof each + (each.stack.isEmpty() ? 0 : each.stack.neededBytes());
    });
    return bytes;
}

}  // namespace spyglass
