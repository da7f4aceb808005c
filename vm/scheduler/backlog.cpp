// The scheduler's work that comes in crowds: timers that are due together, waiters that are woken
// together, and the memory of a deep stack. Each call does a batch, and the rest is the backlog.
#include <algorithm>

#include "vm/scheduler/scheduler.h"

namespace spyglass {
namespace {

using probes::Event;

constexpr int kTimersInBatch = 64;
constexpr int kWaitersInBatch = 256;

}  // namespace

void Scheduler::fireTimers(Instant now) {
    Process* const interrupted = std::exchange(current_, nullptr);  // The waker is the VM.
    const Timers::Timer* timer = timers_.mostUrgentAt(now);
    for (int count = 0; timer != nullptr && count < kTimersInBatch; ++count) {
        Process& due = *timer->process;
        if (!wakeIfReleased(due)) {
            if (probes::isOn(Event::TimerFire)) {
                probes_.fire<Event::TimerFire>(due.pid, now - timer->deadline);
            }
            due.stack.setPrimitiveAnswer(Value::boolean(false));
            leaveQueues(due);
            makeReady(due);
        }
        timer = timers_.mostUrgentAt(now);
    }
    current_ = interrupted;
    overdue_ = timer == nullptr ? std::nullopt : std::optional(timer->process->priority);
    if (overdue_) noteBacklog();
}

bool Scheduler::signalAll(Value semaphore) {
    if (kernelSlot(semaphore, librarySlot("Semaphore", "excessSignals")) == nullptr) return false;
    for (int count = 0; waitersOf(semaphore).first != nullptr; ++count) {
        if (count >= kWaitersInBatch && release(semaphore, *current_, true)) break;
        if (!signal(semaphore)) return false;
    }
    return true;
}

void Scheduler::wakeAll(const Process& ended) {
    for (int count = 0; wakeFirst(ended.object) != nullptr; ++count) {
        if (count >= kWaitersInBatch && release(ended.object, ended, false)) break;
    }
}

/// Answers false while the clock cannot yet tell the last of the waiters from one that comes later.
bool Scheduler::release(Value awaited, const Process& waker, bool isSignal) {
    const ProcessRing waiters = waitersOf(awaited);
    if (waiters.first == nullptr) return true;
    const Instant newest = waiters.first->previous->since;
    if (clock_.now() <= newest) return false;
    released_.push_back({waiters, newest, waker.pid, waker.priority, isSignal});
    setWaiters(awaited, {});
    noteBacklog();
    return true;
}

/// The oldest crowd is first, so a waiter belongs to the first that it could be in.
bool Scheduler::wakeIfReleased(Process& process) {
    if (released_.empty() || process.wait < Wait::Queue) return false;
    const auto crowd = std::ranges::find_if(released_, [&](const Released& each) {
        return each.waiters.first->awaited == process.awaited && process.since <= each.newest;
    });
    if (crowd == released_.end()) return false;
    if (crowd->isSignal) {
        process.stack.top().set(Activation::HasSignal);
        if (probes::isOn(Event::SemaphoreSignal)) {
            probes_.fire<Event::SemaphoreSignal>(
                crowd->waker, heap_.identityHash(process.awaited.asObject()), process.pid);
        }
    }
    crowd->waiters.remove(process);
    if (crowd->waiters.first == nullptr) released_.erase(crowd);
    process.awaited = Value::nil();
    process.wait = Wait::Nothing;
    leaveQueues(process);
    makeReady(process);
    return true;
}

void Scheduler::reclaim(StackMemory memory) {
    if (memory.releasePiece()) return;
    spent_.push_back(std::move(memory));
    noteBacklog();
}

void Scheduler::noteBacklog() {
    hasBacklog_ = pollsAfterAtomic_ = true;
    attention_.trip();
}

void Scheduler::serveBacklog() {
    if (overdue_) fireTimers(clock_.now());
    Process* const interrupted = std::exchange(current_, nullptr);
    for (int count = 0; count < kWaitersInBatch && !released_.empty(); ++count) {
        wakeIfReleased(*released_.front().waiters.first);
    }
    current_ = interrupted;
    if (!spent_.empty() && spent_.back().releasePiece()) spent_.pop_back();
    hasBacklog_ = overdue_ || !released_.empty() || !spent_.empty();
}

/// Timers go before lower priorities. Waiters go before the process that woke them and its equals,
/// which so never see that some are awake and others not.
bool Scheduler::isBacklogUrgent() {
    const bool isRunning = current_ != nullptr && current_->state == ProcessState::Running;
    if (unfinished_ != nullptr || (isRunning && current_->atomicDepth > 0)) {
        pollsAfterAtomic_ = true;
        return false;
    }
    if (isBoostedReady() || (isRunning && current_ == boosted_)) return false;
    const Process* best = ready_.best();
    if (isRunning && (best == nullptr || current_->priority > best->priority)) best = current_;
    return best == nullptr || (overdue_ && *overdue_ > best->priority) ||
           std::ranges::any_of(
               released_, [&](const Released& each) { return each.priority >= best->priority; });
}

}  // namespace spyglass
