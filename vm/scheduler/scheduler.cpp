#include "vm/scheduler/scheduler.h"

#include <algorithm>

namespace spyglass {
namespace {

using probes::Event;
using enum ProcessState;

const char* describe(ExitReason reason) {
    switch (reason) {
        case ExitReason::Normal: return "normal";
        case ExitReason::Terminated: return "terminated";
        case ExitReason::Error: return "error";
    }
    return "";
}

Value* excessSignalsOf(Value semaphore) {
    Value* slot = kernelSlot(semaphore, librarySlot("Semaphore", "excessSignals"));
    if (slot != nullptr && slot->isNil()) *slot = Value::integer(0);
    return slot != nullptr && slot->isInteger() ? slot : nullptr;
}

/// Out of line, so that an untraced spawn reserves no stack space for the label.
[[gnu::noinline]] void reportSpawn(const probes::Hub& hub, const Process& process, Pid parent) try {
    hub.fire<Event::ProcessSpawn>(process.pid, parent, process.priority, process.label().c_str());
} catch (const std::bad_alloc&) {
    hub.fire<Event::ProcessSpawn>(process.pid, parent, process.priority, "");
}

}  // namespace

void Scheduler::admit(Process& process, Priority priority) {
    process.priority = priority;
    process.origin = &process.stack.top().code();
    process.since = timeOfWake();
    if (probes::isOn(Event::ProcessSpawn)) reportSpawn(probes_, process, currentPid());
}

/// Every change of state but the one to Running comes through here, so the times add up.
void Scheduler::enter(Process& process, ProcessState state, const char* reason, Instant now) {
    if (process.state == Running) {
        attention_.trip();
        if (probes::isOn(Event::ProcessStop)) {
            probes_.fire<Event::ProcessStop>(process.pid, reason, now - process.since);
        }
    }
    process.times.in(process.state) += now - process.since;
    process.since = now;
    process.state = state;
}

void Scheduler::makeReady(Process& process, Instant now) {
    assert(process.state == Waiting || process.state == Suspended);
    enter(process, Ready, "", now);
    process.sliceStart = process.times.running;
    ready_.add(process, RunQueues::End::Back);
    if (current_ != nullptr) {
        if (process.priority > current_->priority) attention_.trip();
        if (current_->isObserved) process.helpsRequests = true;
    }
    if (process.isObserved) requestObserver_->noteWaking(process, current_);
    if (probes::isOn(Event::ProcessReady)) {
        probes_.fire<Event::ProcessReady>(process.pid, currentPid());
    }
}

void Scheduler::resume(Process& process) {
    if (process.state != Suspended) return;
    heap_.keepAlive(process.object);  // It is a root from now on.
    makeReady(process);
}

void Scheduler::suspend(Process& process) {
    wakeIfReleased(process);
    abandonWait(process);
    process.lastWait.reset();
    enter(process, Suspended, "suspend", switchClock_.now());
}

void Scheduler::yield() {
    const Process* best = ready_.best();
    if (best == nullptr || best->priority < current_->priority) return;
    requeue(RunQueues::End::Back, "yield");
}

/// Beats come a slice apart at most, and each a little late. So waiting for a whole slice would
/// nearly always mean waiting for two.
void Scheduler::checkSlice() {
    const Instant now = switchClock_.now();
    if (current_ == nullptr || !current_->isSliced || current_->state != Running) return;
    const Nanoseconds used = current_->timesAt(now).running - current_->sliceStart;
    if (used >= slice_ * 3 / 4) isSliceOver_ = pollsAfterAtomic_ = true;
}

void Scheduler::toggleConsoleBoost() {
    boosted_ = boosted_ == nullptr ? consoles_.nextReady() : nullptr;
}

void Scheduler::setPriority(Process& process, Priority priority) {
    if (priority == process.priority) return;
    if (probes::isOn(Event::ProcessPriority)) {
        probes_.fire<Event::ProcessPriority>(process.pid, process.priority, priority);
    }
    if (process.state == Ready) ready_.remove(process);
    const bool hasTimer = process.timerIndex != Process::kNoTimer;
    const Instant deadline = hasTimer ? timers_.remove(process) : Instant();
    process.priority = priority;
    if (hasTimer) timers_.add(process, deadline);
    if (process.state == Ready) ready_.add(process, RunQueues::End::Back);
    attention_.trip();
}

void Scheduler::interrupt(Process& process, Interrupt interrupt) {
    if (process.isAnnouncing) return;
    wakeIfReleased(process);
    process.interrupt = std::max(process.interrupt, interrupt);
    attention_.trip();
    giveBackSignal(process);
    if (process.state != Waiting && process.state != Suspended) return;
    heap_.keepAlive(process.object);
    abandonWait(process);
    makeReady(process);
}

void Scheduler::block(Wait wait, std::optional<Instant> deadline, const char* reason) {
    Process& process = *current_;
    assert(process.state == Running && process.wait == Wait::Nothing);
    enter(process, Waiting, reason, switchClock_.now());
    process.lastWait = process.wait = wait;
    if (!deadline) return;
    timers_.add(process, *deadline);
    if (probes::isOn(Event::TimerSet)) {
        probes_.fire<Event::TimerSet>(process.pid, *deadline - process.since);
    }
}

void Scheduler::wait(Value awaited, std::optional<Instant> deadline, Wait kind) {
    if (awaited.isNil()) {
        block(Wait::Nothing, deadline, "sleep");
        return;
    }
    block(kind, deadline, "wait");
    ProcessRing waiters = waitersOf(awaited);
    waiters.addLast(*current_);
    setWaiters(awaited, waiters);
    current_->awaited = awaited;
}

WaitId Scheduler::waitOutside(OutsideWait what, std::optional<Instant> deadline) {
    if (probes::isOn(Event::IoWait)) {
        probes_.fire<Event::IoWait>(current_->pid, what.operation, what.descriptor);
    }
    block(Wait::Outside, deadline, "io");
    outsideWaiterCount_ += 1;
    current_->awaitsWork = what.isWork;
    return {current_, current_->pid, current_->times.switches};
}

void Scheduler::retry(WaitId waitId) {
    if (!waitId.isStillWaiting()) return;
    Process* const interrupted = std::exchange(current_, nullptr);  // The waker is the VM.
    wakeToRetry(*waitId.process);
    current_ = interrupted;
    attention_.trip();
}

[[gnu::flatten]] void Scheduler::wakeToRetry(Process& process) {
    process.stack.repeatPrimitive();
    leaveQueues(process);
    makeReady(process);
}

Process* Scheduler::wakeFirst(Value awaited) {
    Process* first = waitersOf(awaited).first;
    if (first == nullptr) return nullptr;
    leaveQueues(*first);
    makeReady(*first);
    return first;
}

/// Those that wait for the receiver's end are in the same queue.
bool Scheduler::offerRoom(const Process& receiver) {
    Process* const first = waitersOf(receiver.object).first;
    Process* sender = first;
    while (sender != nullptr && sender->wait != Wait::Room) {
        sender = sender->next == first ? nullptr : sender->next;
    }
    if (sender == nullptr) return false;
    leaveQueues(*sender);
    makeReady(*sender);
    return true;
}

bool Scheduler::signal(Value semaphore) {
    Value* excess = excessSignalsOf(semaphore);
    if (excess == nullptr) return false;
    const Process* woken = wakeFirst(semaphore);
    if (probes::isOn(Event::SemaphoreSignal)) {
        probes_.fire<Event::SemaphoreSignal>(currentPid(), heap_.identityHash(semaphore.asObject()),
                                             woken == nullptr ? Pid::Vm : woken->pid);
    }
    if (woken != nullptr) {
        woken->stack.top().set(Activation::HasSignal);
    } else {
        *excess = Value::integer(excess->asInteger() + 1);
    }
    return true;
}

bool Scheduler::takeSignal(Value semaphore, std::optional<Instant> deadline) {
    Value* excess = excessSignalsOf(semaphore);
    if (excess == nullptr) return false;
    if (probes::isOn(Event::SemaphoreWait)) {
        probes_.fire<Event::SemaphoreWait>(current_->pid, heap_.identityHash(semaphore.asObject()),
                                           excess->asInteger());
    }
    if (excess->asInteger() > 0) {
        *excess = Value::integer(excess->asInteger() - 1);
        current_->stack.top().set(Activation::HasSignal);
    } else {
        wait(semaphore, deadline);
    }
    return true;
}

/// An interrupt may never return, so a wait that has taken a signal but not returned gives it back.
void Scheduler::giveBackSignal(Process& process) {
    const Activation top = process.stack.top();
    if (!top.has(Activation::HasSignal)) return;
    top.clear(Activation::HasSignal);
    process.stack.repeatPrimitive();
    process.hasLeftWait = true;
    signal(top.self());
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
        if (&process == unfinished_) unfinished_ = nullptr;
    } else if (process.wait == Wait::Outside) {
        outsideWaiterCount_ -= 1;
        if (probes::isOn(Event::IoDone)) {
            probes_.fire<Event::IoDone>(process.pid, clock_.now() - process.since);
        }
    } else if (process.wait >= Wait::Queue) {
        ProcessRing waiters = waitersOf(process.awaited);
        waiters.remove(process);
        setWaiters(process.awaited, waiters);
        process.awaited = Value::nil();
    }
    process.wait = Wait::Nothing;
    if (process.timerIndex != Process::kNoTimer) timers_.remove(process);
}

void Scheduler::abandonWait(Process& process) {
    if (process.state == Waiting) {
        process.stack.repeatPrimitive();
        process.hasLeftWait = true;
    }
    leaveQueues(process);
}

void Scheduler::end(Process& process) {
    leaveQueues(process);
    enter(process, Ended, "exit", switchClock_.now());
    if (probes::isOn(Event::ProcessExit)) {
        probes_.fire<Event::ProcessExit>(process.pid, describe(process.exitReason),
                                         process.times.running);
    }
    if (waitersOf(process.object).first != nullptr) wakeAll(process);
}

void Scheduler::retire(Process& process) {
    assert(process.state == Ended);
    if (&process == current_) current_ = nullptr;
    if (&process == boosted_) boosted_ = nullptr;
    if (!consoles_.isEmpty()) [[unlikely]] {
        consoles_.noteExit(process);
    }
    if (process.stack.isDeep()) [[unlikely]] {
        reclaim(process.stack.takeAll());
    }
    processes_.release(process);
}

void Scheduler::requeue(RunQueues::End end, const char* reason) {
    enter(*current_, Ready, reason, switchClock_.now());
    if (end == RunQueues::End::Back) current_->sliceStart = current_->times.running;
    ready_.add(*current_, end);
}

void Scheduler::pause() {
    if (current_ != nullptr && current_->state == Running) {
        requeue(RunQueues::End::Front, "preempt");
        if (current_->atomicDepth > 0) unfinished_ = current_;
    }
    paused_ = std::exchange(current_, nullptr);
}

/// Puts the running process back in its queue, if another should run instead.
bool Scheduler::mustGiveWay() {
    if (current_->atomicDepth > 0) return false;
    pollsAfterAtomic_ = false;
    if (current_ == boosted_) return false;
    const bool isSliceOver = std::exchange(isSliceOver_, false);
    const Process* const best = ready_.best();
    if (best == nullptr) return false;
    if (isSliceOver && best->priority >= current_->priority) {
        requeue(RunQueues::End::Back, "slice");
    } else if (best->priority > current_->priority || isBoostedReady()) {
        requeue(RunQueues::End::Front, "preempt");
    }
    return current_->state != Running;
}

Process* Scheduler::dispatch() {
    if (current_ != nullptr && current_->state == Running && !mustGiveWay()) return current_;
    isSliceOver_ = pollsAfterAtomic_ = false;
    Process* best = isBoostedReady() ? boosted_ : ready_.best();
    if (unfinished_ != nullptr) best = std::exchange(unfinished_, nullptr);
    const Process* const previous = std::exchange(current_, best);
    if (best == nullptr) return nullptr;
    assert(best->state == Ready);

    // One process starts when the last one stopped, so a switch reads the clock only once.
    const Instant now =
        previous == nullptr ? switchClock_.now() : std::max(previous->since, best->since);
    const Nanoseconds waited = now - best->since;
    ready_.remove(*best);
    best->times.ready += waited;
    best->times.switches += 1;
    best->since = now;
    best->state = Running;
    processes_.remember(*best);
    if (probes::isOn(Event::ProcessRun)) {
        probes_.fire<Event::ProcessRun>(best->pid, best->priority, waited);
    }
    return best;
}

}  // namespace spyglass
