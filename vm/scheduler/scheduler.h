// Decides which process runs. Nothing here switches: an operation changes states and queues and
// asks for attention, and the next poll calls dispatch(). A poll follows every primitive.
//
// A process waits inside a primitive. To take it out of a wait that has not ended, the scheduler
// has it repeat that primitive, so that it waits again when it next runs.
#pragma once

#include <optional>
#include <vector>

#include "probes/events/hub.h"
#include "vm/base/attention.h"
#include "vm/scheduler/consoles.h"
#include "vm/scheduler/process_table.h"
#include "vm/scheduler/request_observer.h"
#include "vm/scheduler/run_queues.h"
#include "vm/scheduler/switch_clock.h"
#include "vm/scheduler/timers.h"

namespace spyglass {

/// What a process waits for outside the VM, as the probes report it.
struct OutsideWait {
    const char* operation;
    int descriptor;
    bool isWork = false;  ///< A worker thread is computing for it.
};

/// Identifies one wait of one process. It is safe to keep for as long as the VM lasts.
struct WaitId {
    Process* process = nullptr;
    Pid pid{};
    std::int64_t switches = 0;

    [[nodiscard]] bool isStillWaiting() const {
        return process != nullptr && process->pid == pid && process->times.switches == switches &&
               process->wait == Wait::Outside;
    }
};

class Scheduler {
public:
    Scheduler(Attention& attention, Heap& heap, const VmClock& clock, const probes::Hub& hub,
              Nanoseconds slice)
        : attention_(attention), heap_(heap), clock_(clock), probes_(hub), slice_(slice) {}

    [[nodiscard]] ProcessTable& processes() { return processes_; }

    /// The process that has the interpreter, or null between two.
    [[nodiscard]] Process* current() const { return current_; }
    [[nodiscard]] Pid currentPid() const { return current_ == nullptr ? Pid::Vm : current_->pid; }

    [[nodiscard]] Consoles& consoles() { return consoles_; }
    [[nodiscard]] Console* currentConsole() const { return consoles_.of(current_); }

    /// Null until the first request. It must be set before any process is observed.
    [[nodiscard]] RequestObserver* requestObserver() const { return requestObserver_; }
    void setRequestObserver(RequestObserver* observer) {
        requestObserver_ = observer;
        timeWakes();
    }

    /// Whoever reads how long processes are ready or blocked must first call this. Until then a
    /// wake by a running process is dated by the last switch or beat, which saves reading a clock.
    void timeWakes() { timesWakes_ = true; }

    [[nodiscard]] Nanoseconds slice() const { return slice_; }

    /// Starts the clock of a process that has its first frame.
    void admit(Process& process, Priority priority);

    void resume(Process& process);
    /// The same, for a process that has only just been admitted.
    void start(Process& process) { makeReady(process, process.since); }
    void suspend(Process& process);
    void yield();
    void setPriority(Process& process, Priority priority);

    /// Sends the current process to the back of its queue if it has used up a time slice.
    void checkSlice();
    [[nodiscard]] bool slicesAtEveryPoll() const { return slice_ == Nanoseconds::zero(); }

    /// Called at each beat. On alternate beats, a process with a console outranks all others.
    void toggleConsoleBoost();

    /// Puts a ready process before all others, until the next such call.
    void boost(Process& process) { boosted_ = &process; }

    /// The process takes the interrupt once it is outside any atomic method, or waits in one.
    void interrupt(Process& process, Interrupt interrupt);

    /// Whether an atomic method has held up a preemption or an interrupt.
    [[nodiscard]] bool hasDeferredWork() const {
        const Process* best = ready_.best();
        return current_->interrupt != Interrupt::None || pollsAfterAtomic_ || isBoostedReady() ||
               (best != nullptr && best->priority > current_->priority);
    }

    /// Makes sure of a poll as soon as the current process has left its atomic methods.
    void pollAfterAtomic() { pollsAfterAtomic_ = true; }

    /// Whether no dispatch() since pollAfterAtomic() has been free to switch.
    [[nodiscard]] bool isInSameAtomic() const { return pollsAfterAtomic_; }

    /// Blocks the current process in the queue of a guest object (or of none, for nil), until it is
    /// woken or the deadline passes. In the second case its primitive answers false.
    void wait(Value awaited, std::optional<Instant> deadline, Wait kind = Wait::Queue);

    /// Wakes the first process that waits for room in that one's mailbox. Answers whether any did.
    bool offerRoom(const Process& receiver);

    /// These three answer false if the object is not laid out as a Semaphore.
    bool signal(Value semaphore);
    bool signalAll(Value semaphore);
    bool takeSignal(Value semaphore, std::optional<Instant> deadline);

    /// These two block the current process too, but once woken it runs its primitive again.
    void waitForMail(std::optional<Instant> deadline) { block(Wait::Mail, deadline, "receive"); }
    WaitId waitOutside(OutsideWait what, std::optional<Instant> deadline);

    /// Does nothing if that wait is over.
    void retry(WaitId waitId);
    [[nodiscard]] std::size_t outsideWaiterCount() const { return outsideWaiterCount_; }

    /// A message from the current process.
    Envelope makeEnvelope(Value message) {
        return {message, MessageId{++messageCount_}, current_->pid};
    }
    [[gnu::always_inline]] void deliver(Process& receiver, const Envelope& envelope) {
        receiver.mailbox.add(heap_, envelope);
        processes_.remember(receiver);
        if (receiver.wait == Wait::Mail) wakeToRetry(receiver);
    }
    [[nodiscard]] MessageId lastMessageId() const { return MessageId{messageCount_}; }

    /// Stops a process for good, without unwinding it, and wakes those that wait for its end.
    void end(Process& process);

    /// Frees an ended process.
    void retire(Process& process);

    /// Gives the memory back to the system, a piece at a time.
    void reclaim(StackMemory memory);

    /// Whether part of a crowd is still to be served. See backlog.cpp.
    [[nodiscard]] bool hasBacklog() const { return hasBacklog_; }

    /// Whether that comes before the process that would run next.
    bool isBacklogUrgent();
    void serveBacklog();

    void fireTimers(Instant now);
    [[nodiscard]] const Timers::Timer* nextTimer() const { return timers_.earliest(); }
    [[nodiscard]] std::optional<Instant> nextDeadline() const {
        const Timers::Timer* earliest = timers_.earliest();
        return earliest == nullptr ? std::nullopt : std::optional(earliest->deadline);
    }

    [[nodiscard]] bool hasReady() const { return ready_.best() != nullptr; }

    /// Makes the best process current, and answers it. Null if none can run.
    Process* dispatch();

    /// Leaves no process current, for when the interpreter stops. One that is inside an atomic
    /// method will be the first to run again.
    void pause();

    /// The process that pause() stopped. Only compare this pointer, and never dereference it.
    [[nodiscard]] const Process* paused() const { return paused_; }

private:
    /// Waiters that have left the queue of a guest object all at once, and are still to be woken.
    struct Released {
        ProcessRing waiters;
        Instant newest;  ///< When the last of them began to wait.
        Pid waker;
        Priority priority;  ///< The waker's.
        bool isSignal;
    };

    void noteBacklog();
    void wakeAll(const Process& ended);
    bool release(Value awaited, const Process& waker, bool isSignal);
    bool wakeIfReleased(Process& process);
    void enter(Process& process, ProcessState state, const char* reason, Instant now);
    void block(Wait wait, std::optional<Instant> deadline, const char* reason);
    void wakeToRetry(Process& process);
    [[nodiscard]] bool isBoostedReady() const {
        return boosted_ != nullptr && boosted_->state == ProcessState::Ready;
    }
    bool mustGiveWay();
    void requeue(RunQueues::End end, const char* reason);
    void makeReady(Process& process) { makeReady(process, timeOfWake()); }
    Instant timeOfWake() {
        const bool isRunning = current_ != nullptr && current_->state == ProcessState::Running;
        const bool isSeen = timesWakes_ || probes::isOn(probes::Event::ProcessRun);
        return isRunning && !isSeen ? switchClock_.last() : switchClock_.now();
    }
    void makeReady(Process& process, Instant now);
    void leaveQueues(Process& process);
    void abandonWait(Process& process);
    void giveBackSignal(Process& process);
    Process* wakeFirst(Value awaited);
    ProcessRing waitersOf(Value awaited);
    static void setWaiters(Value awaited, ProcessRing waiters);

    Process* current_ = nullptr;
    const Process* paused_ = nullptr;
    Process* unfinished_ = nullptr;  ///< Paused inside an atomic method.
    Process* boosted_ = nullptr;
    bool isSliceOver_ = false;
    bool pollsAfterAtomic_ = false;
    bool hasBacklog_ = false;
    bool timesWakes_ = false;
    std::optional<Priority> overdue_;  ///< The highest priority whose timers are in the backlog.
    Attention& attention_;
    Heap& heap_;
    const VmClock& clock_;
    SwitchClock switchClock_{clock_};
    const probes::Hub& probes_;
    Nanoseconds slice_;
    std::int64_t messageCount_ = 0;
    std::size_t outsideWaiterCount_ = 0;
    ProcessTable processes_{heap_};
    RunQueues ready_;
    Timers timers_;
    std::vector<Released> released_;
    std::vector<StackMemory> spent_;
    Consoles consoles_;
    RequestObserver* requestObserver_ = nullptr;
};

}  // namespace spyglass
