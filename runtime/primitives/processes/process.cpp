// Processes, semaphores and sleep. None of these switches: the poll that follows each one does.
#include <array>

#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"
#include "vm/code/backtrace.h"
#include "vm/interpreter/unwinder.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

using probes::Event;

Process* living(Vm& vm, Value object) {
    return vm.scheduler.processes().fromObject(object);
}

std::optional<Priority> priorityFrom(std::int64_t number) {
    if (number < static_cast<int>(Priority::Lowest) ||
        number > static_cast<int>(Priority::Highest)) {
        return std::nullopt;
    }
    return static_cast<Priority>(number);
}

Done processCreate(Vm& vm, Value self, Closure block, std::int64_t number) {
    const auto priority = priorityFrom(number);
    if (!priority || block.code().argumentCount != 0 || living(vm, self) != nullptr ||
        kernelSlot(self, Process::PidSlot) == nullptr) {
        return Done::No;
    }
    makeProcess(vm, self, block, *priority);
    return Done::Yes;
}

/// Does all three steps of `spawn` at once. Only the Smalltalk code passes variables on to the
/// child, and notifies a subclass of Process.
std::optional<Value> processSpawn(Vm& vm, Closure self) {
    const Value parent = vm.process().object;
    if (self.code().argumentCount != 0 || classIndexOf(parent) != ClassIndex::Process)
        return std::nullopt;
    const Value* locals = kernelSlot(parent, Process::Locals);
    if (locals == nullptr || !locals->isNil()) return std::nullopt;
    const Value object = vm.heap.allocate(vm.classes.at(ClassIndex::Process).shape)->value();
    Process& process = makeProcess(vm, object, self, vm.process().priority);
    process.isSliced = true;
    vm.scheduler.start(process);
    return object;
}

void processBeSliced(Vm& vm, Value self) {
    if (Process* process = living(vm, self)) process->isSliced = true;
    vm.attention.trip();
}

bool processIsAlive(Vm& vm, Value self) {
    const Process* process = living(vm, self);
    return process != nullptr && !process->isAnnouncing;
}

bool processIsTerminating(Vm& vm, Value self) {
    const Process* process = living(vm, self);
    return process != nullptr && (process->exitReason != ExitReason::Normal ||
                                  process->interrupt == Interrupt::Terminate);
}

bool processIsMain(Vm& vm, Value self) {
    return vm.run.main != nullptr && vm.run.main->object == self;
}

/// From now on the program lasts as long as this process. Answers the one that it replaces.
std::optional<Value> processBeMain(Vm& vm, Value self) {
    Process* process = living(vm, self);
    if (process == nullptr) return std::nullopt;
    const Process* before = std::exchange(vm.run.main, process);
    return before == nullptr ? Value::nil() : before->object;
}

Value processActive(Vm& vm, Unused /*self*/) {
    return vm.process().object;
}

/// The processes in one stretch of the table, or nil past its end.
Value processesInStretch(Vm& vm, Unused /*self*/, std::int64_t number) {
    constexpr std::size_t kStretch = 2048;
    ProcessTable& table = vm.scheduler.processes();
    if (static_cast<std::size_t>(number) > (table.size() - 1) / kStretch) return Value::nil();
    const std::size_t first = static_cast<std::size_t>(number) * kStretch;
    std::vector<Value> found;
    for (std::size_t index = first; index < std::min(table.size(), first + kStretch); ++index) {
        if (const Process* each = table.livingAt(index)) found.push_back(each->object);
    }
    return makeArray(vm.heap, found).value();
}

/// Fails once the process has ended, as do the others that look at one.
std::optional<std::int64_t> processPriority(Vm& vm, Value self) {
    const Process* process = living(vm, self);
    if (process == nullptr) return std::nullopt;
    return static_cast<std::int64_t>(process->priority);
}

std::optional<std::string> processLabel(Vm& vm, Value self) {
    const Process* process = living(vm, self);
    return process == nullptr ? std::nullopt : std::optional(process->label());
}

std::optional<std::string> processStack(Vm& vm, Value self) {
    const Process* process = living(vm, self);
    return process == nullptr ? std::nullopt
                              : std::optional(Backtrace(process->stack.top()).lines());
}

std::optional<std::string> processReport(Vm& vm, Value self, String heading) {
    const Process* process = living(vm, self);
    if (process == nullptr) return std::nullopt;
    return Backtrace(process->stack.top()).report(heading.utf8());
}

Value processState(Vm& vm, Value self) {
    constexpr std::array kNames{"", "suspended", "ready", "running", "waiting"};
    const Process* process = living(vm, self);
    return vm.symbols.intern(process ? kNames.at(static_cast<std::size_t>(process->state))
                                     : "terminated");
}

Done processSetPriority(Vm& vm, Value self, std::int64_t number) {
    const auto priority = priorityFrom(number);
    if (!priority) return Done::No;
    if (Process* process = living(vm, self)) vm.scheduler.setPriority(*process, *priority);
    return Done::Yes;
}

void processResume(Vm& vm, Value self) {
    if (Process* process = living(vm, self)) vm.scheduler.resume(*process);
}

void processSuspend(Vm& vm, Value self) {
    Process* process = living(vm, self);
    if (process == nullptr) return;
    vm.profiler.noteSuspending(*process);
    vm.scheduler.suspend(*process);
}

void processYield(Vm& vm, Unused /*self*/) {
    vm.scheduler.yield();
}

void processInterrupt(Vm& vm, Value self) {
    if (Process* process = living(vm, self)) vm.scheduler.interrupt(*process, Interrupt::Serve);
}

Value processTerminate(Vm& vm, Value self) {
    Process* process = living(vm, self);
    if (process != nullptr && process->exitReason == ExitReason::Normal &&
        probes::isOn(Event::ProcessSignal)) {
        vm.probes.fire<Event::ProcessSignal>(vm.process().pid, process->pid, "terminated");
    }
    if (process == &vm.process()) return terminateCurrent(vm, self);
    if (process == nullptr) return self;

    // It unwinds at a priority just above the caller's, so the caller need not yield to its equals.
    const auto above = priorityFrom(static_cast<std::int64_t>(vm.process().priority) + 1);
    vm.scheduler.setPriority(*process,
                             std::max(process->priority, above.value_or(Priority::Highest)));
    // A second request would cut short the cleanup that the first has started.
    if (process->exitReason == ExitReason::Normal) {
        vm.scheduler.interrupt(*process, Interrupt::Terminate);
    }
    vm.scheduler.resume(*process);  // It may have been suspended on its way out.
    return self;
}

/// Makes a process unwind when it next runs. Answers false if it is on its way out already.
bool processDoom(Vm& vm, Value self, Value reason, bool isFailure) {
    Process* process = living(vm, self);
    if (process == nullptr) return false;
    if (process->exitReason != ExitReason::Normal || process->interrupt == Interrupt::Terminate ||
        process->isAnnouncing) {
        vm.scheduler.resume(*process);
        return false;
    }
    process->exitReason = isFailure ? ExitReason::Error : ExitReason::Terminated;
    process->noteOutcome(vm.heap, reason);
    vm.scheduler.interrupt(*process, Interrupt::Terminate);
    return true;
}

/// Ends the current process from here, even inside a cleanup block.
Value processAbort(Vm& vm, Unused /*self*/, Value exception) {
    vm.process().exitReason = ExitReason::Error;
    vm.process().noteOutcome(vm.heap, exception);
    unwind(vm, Value::nil(), Value::nil());
    return Value::transferred();
}

/// Answers true, unless the deadline passes first.
bool processJoinUntil(Vm& vm, Value self, Deadline deadline) {
    const Process* process = living(vm, self);
    if (process != nullptr && process != &vm.process()) vm.scheduler.wait(self, deadline.instant());
    return true;
}

void sleepUntil(Vm& vm, Unused /*self*/, Deadline deadline) {
    vm.scheduler.wait(Value::nil(), deadline.instant());
}

Done semaphoreSignal(Vm& vm, Value self) {
    return vm.scheduler.signal(self) ? Done::Yes : Done::No;
}

Done semaphoreSignalAll(Vm& vm, Value self) {
    return vm.scheduler.signalAll(self) ? Done::Yes : Done::No;
}

/// Answers true, unless the deadline passes first.
std::optional<bool> semaphoreWaitUntil(Vm& vm, Value self, Deadline deadline) {
    return vm.scheduler.takeSignal(self, deadline.instant()) ? std::optional(true) : std::nullopt;
}

Done semaphoreWait(Vm& vm, Value self) {
    return semaphoreWaitUntil(vm, self, Deadline(Value::nil())) ? Done::Yes : Done::No;
}

}  // namespace

PrimitiveRows processPrimitives() {
    static constexpr std::array kRows{
        primitive<processCreate>("processCreate", Effect::Publishes),
        primitive<processSpawn>("processSpawn", Effect::Publishes),
        primitive<processBeSliced>("processBeSliced"),
        primitive<processIsAlive>("processIsAlive"),
        primitive<processIsTerminating>("processIsTerminating"),
        primitive<processIsMain>("processIsMain"),
        primitive<processBeMain>("processBeMain"),
        primitive<processActive>("processActive"),
        primitive<processesInStretch>("processesInStretch"),
        primitive<processPriority>("processPriority"),
        primitive<processLabel>("processLabel"),
        primitive<processStack>("processStack"),
        primitive<processReport>("processReport"),
        primitive<processState>("processState"),
        primitive<processSetPriority>("processSetPriority"),
        primitive<processResume>("processResume"),
        primitive<processSuspend>("processSuspend"),
        primitive<processYield>("processYield"),
        primitive<processInterrupt>("processInterrupt"),
        primitive<processTerminate>("processTerminate"),
        primitive<processAbort>("processAbort"),
        primitive<processDoom>("processDoom"),
        primitive<processJoinUntil>("processJoinUntil"),
        primitive<sleepUntil>("sleepUntil"),
        primitive<semaphoreSignal>("semaphoreSignal"),
        primitive<semaphoreSignalAll>("semaphoreSignalAll"),
        primitive<semaphoreWait>("semaphoreWait"),
        primitive<semaphoreWaitUntil>("semaphoreWaitUntil"),
    };
    return kRows;
}

}  // namespace spyglass
