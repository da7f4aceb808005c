#include "vm/scheduler/scheduler.h"

#include <algorithm>

#include "probes/events/events.h"

namespace spyglass {
namespace {

using probes::Event;
using enum ProcessState;

std::int64_t number(auto strong) {
    return static_cast<std::int64_t>(strong);
}

const char* describe(ExitReason reason) {
    switch (reason) {
        case ExitReason::Normal: return "normal";
        case ExitReason::Terminated: return "terminated";
        case ExitReason::Error: return "error";
    }
    return "";
}

}  // namespace

void Scheduler::admit(Process& process, Priority priority) {
    process.priority = priority;
    process.origin = process.stack.top().code;
    process.since = Clock::now();
    if (probes::isOn(Event::ProcessSpawn)) {
        probes::fire<Event::ProcessSpawn>(number(process.pid), number(currentPid()),
                                          number(priority), process.label().c_str());
    }
}

/// Every change of state but the one to Running comes through here, so the times are exact.
void Scheduler::enter(Process& process, ProcessState state, const char* reason) {
    const Instant now = Clock::now();
    if (process.state == Running) {
        attention_.trip();
        if (probes::isOn(Event::ProcessStop)) {
            probes::fire<Event::ProcessStop>(number(process.pid), reason,
                                             (now - process.since).count());
        }
    }
    process.times = process.timesAt(now);
    process.since = now;
    process.state = state;
}

void Scheduler::makeReady(Process& process) {
    enter(process, Ready, "");
    ready_.add(process, RunQueues::End::Back);
    if (current_ != nullptr && process.priority > current_->priority) {
        attention_.trip();
    }
    if (probes::isOn(Event::ProcessReady)) {
        probes::fire<Event::ProcessReady>(number(process.pid), number(currentPid()));
    }
}

void Scheduler::resume(Process& process) {
    if (process.state == Suspended) makeReady(process);
}

void Scheduler::suspend(Process& process) {
    abandonWait(process);
    enter(process, Suspended, "suspend");
}

void Scheduler::yield() {
    const Process* best = ready_.best();
    if (best == nullptr || best->priority < current_->priority) return;
    enter(*current_, Ready, "yield");
    ready_.add(*current_, RunQueues::End::Back);
}

void Scheduler::setPriority(Process& process, Priority priority) {
    if (priority == process.priority) return;
    if (process.state == Ready) ready_.remove(process);
    process.priority = priority;
    if (process.state == Ready) ready_.add(process, RunQueues::End::Back);
    attention_.trip();
}

void Scheduler::interrupt(Process& process, Interrupt interrupt) {
    process.interrupt = std::max(process.interrupt, interrupt);
    attention_.trip();
    if (process.state != Waiting && process.state != Suspended) return;
    abandonWait(process);
    makeReady(process);
}

void Scheduler::wait(Value awaited, std::optional<Instant> deadline) {
    Process& process = *current_;
    enter(process, Waiting, awaited.isNil() ? "sleep" : "wait");
    if (!awaited.isNil()) {
        ProcessRing waiters = waitersOf(awaited);
        waiters.addLast(process);
        setWaiters(awaited, waiters);
        process.awaited = awaited;
    }
    if (deadline) {
        process.deadline = *deadline;
        timers_.add(process);
    }
}

bool Scheduler::wakeFirst(Value awaited) {
    Process* first = waitersOf(awaited).first;
    if (first == nullptr) return false;
    leaveQueues(*first);
    makeReady(*first);
    return true;
}

/// Guest code can write to the slot, so its process counts only if it does wait on this object.
ProcessRing Scheduler::waitersOf(Value awaited) {
    Process* first = processes_.fromIndex(kernelSlot(awaited, Process::FirstWaiter));
    return {first != nullptr && first->awaited == awaited ? first : nullptr};
}

void Scheduler::setWaiters(Value awaited, ProcessRing waiters) {
    if (Value* slot = kernelSlot(awaited, Process::FirstWaiter)) {
        *slot = waiters.first == nullptr ? Value::nil() : Value::integer(waiters.first->tableIndex);
    }
}

void Scheduler::leaveQueues(Process& process) {
    if (process.state == Ready) {
        ready_.remove(process);
    } else if (process.next != nullptr) {
        ProcessRing waiters = waitersOf(process.awaited);
        waiters.remove(process);
        setWaiters(process.awaited, waiters);
        process.awaited = Value::nil();
    }
    if (process.timerIndex != Process::kNoTimer) timers_.remove(process);
}

void Scheduler::abandonWait(Process& process) {
    if (process.state == Waiting) {
        --process.stack.pc;
        process.hasLeftWait = true;
    }
    leaveQueues(process);
}

void Scheduler::end(Process& process) {
    leaveQueues(process);
    enter(process, Ended, "exit");
    if (probes::isOn(Event::ProcessExit)) {
        probes::fire<Event::ProcessExit>(number(process.pid), describe(process.exitReason),
                                         process.times.running.count());
    }
    while (wakeFirst(process.object)) {
    }
}

void Scheduler::retire(Process& process) {
    if (&process == current_) current_ = nullptr;
    processes_.release(process);
}

void Scheduler::fireTimers(Instant now) {
    Process* const interrupted = std::exchange(current_, nullptr);  // The waker is the VM.
    for (Process* due = timers_.earliest(); due != nullptr && due->deadline <= now;
         due = timers_.earliest()) {
        due->stack.fp[due->stack.pc[-1].a] = Value::boolean(false);
        leaveQueues(*due);
        makeReady(*due);
    }
    current_ = interrupted;
}

std::optional<Instant> Scheduler::nextDeadline() const {
    const Process* earliest = timers_.earliest();
    return earliest == nullptr ? std::nullopt : std::optional(earliest->deadline);
}

void Scheduler::preempt() {
    enter(*current_, Ready, "preempt");
    ready_.add(*current_, RunQueues::End::Front);
}

void Scheduler::pause() {
    if (current_ != nullptr && current_->state == Running) preempt();
    paused_ = std::exchange(current_, nullptr);
}

Process* Scheduler::dispatch() {
    Process* const best = ready_.best();
    if (current_ != nullptr && current_->state == Running) {
        const bool isOutranked = best != nullptr && best->priority > current_->priority;
        if (!isOutranked || current_->atomicDepth > 0) return current_;
        preempt();
    }
    const Process* const previous = std::exchange(current_, best);
    if (best == nullptr) return nullptr;

    // One process starts when the last one stopped, so a switch reads the clock only once.
    const Instant now = previous == nullptr ? Clock::now() : std::max(previous->since, best->since);
    const Nanoseconds waited = now - best->since;
    ready_.remove(*best);
    best->times.ready += waited;
    best->times.switches += 1;
    best->since = now;
    best->state = Running;
    processes_.remember(*best);
    if (probes::isOn(Event::ProcessRun)) {
        probes::fire<Event::ProcessRun>(number(best->pid), number(best->priority), waited.count());
    }
    return best;
}

}  // namespace spyglass
