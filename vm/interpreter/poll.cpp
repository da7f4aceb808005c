#include "vm/interpreter/poll.h"

#include <array>

#include "vm/code/fusions.h"
#include "vm/core/calls.h"
#include "vm/heap/factory.h"
#include "vm/interpreter/deep_stacks.h"
#include "vm/interpreter/exhaustion.h"
#include "vm/interpreter/stall_causes.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

using probes::Event;

/// On a virtual clock an idle stretch is skipped. First, I/O is given a hundredth of that stretch
/// in real time, and at most this much, in which to finish.
constexpr Nanoseconds kLongestVirtualWait = std::chrono::milliseconds(50);

/// While the scheduler's backlog is not urgent, it gets a batch this often.
constexpr Nanoseconds kBacklogInterval = std::chrono::microseconds(200);

/// A minor collection takes far longer over a frame than over as many slots of an object.
constexpr std::size_t kStackBytesPerWork = 4;

bool awaitsOutside(const Vm& vm) {
    return vm.run.input || vm.scheduler.outsideWaiterCount() > 0;
}

/// Waits for I/O until a time on the host's clock.
void runEventLoop(Vm& vm, std::optional<Instant> deadline) {
    if (vm.eventLoop.sleep(deadline, vm.run.input)) vm.run.stop = Stop::Input;
    vm.stalls.charge("io");
}

void flushOutput(Vm& vm) {
    vm.output.pass();
    vm.stalls.charge("output");
}

void serveBacklog(Vm& vm) {
    vm.scheduler.serveBacklog();
    vm.stalls.charge("crowd");
}

/// Answers false if a process should run instead.
[[gnu::noinline]] bool serveUrgentBacklog(Vm& vm) {
    if (!vm.scheduler.isBacklogUrgent()) return false;
    vm.stalls.end();
    vm.scheduler.fireTimers(vm.clock.now());
    serveBacklog(vm);
    return true;
}

void serveAlarm(Vm& vm) {
    vm.scheduler.fireTimers(vm.clock.now());
    vm.stalls.charge("timers");
    if (vm.scheduler.hasBacklog()) serveBacklog(vm);
    flushOutput(vm);
}

void serveBeat(Vm& vm) {
    vm.instrumentation.update();
    vm.stalls.charge("tracers");
    if (awaitsOutside(vm)) runEventLoop(vm, Clock::now());
    vm.scheduler.checkSlice();
    vm.scheduler.toggleConsoleBoost();
    if (vm.run.until && vm.clock.now() >= *vm.run.until && !vm.run.stop) {
        vm.run.stop = Stop::Late;
    }
}

void collectWhatIsDue(Vm& vm) {
    if (Process* last = vm.scheduler.current(); last && last->state != ProcessState::Running) {
        vm.scheduler.dispatch();  // The collector may find that a suspended process is garbage.
    }
    vm.collector.collectWhatIsDue();
}

/// Runs a slice that nobody owes, if it is time for one and that keeps no other process waiting.
void collectBetweenTimes(Vm& vm) {
    const Process* running = vm.scheduler.current();
    const auto due = vm.collector.nextUnpaidSlice();
    if (!due || *due > vm.clock.now() || running == nullptr ||
        running->state != ProcessState::Running || vm.scheduler.hasDeferredWork()) {
        return;
    }
    vm.collector.wantCycle();
    vm.collector.slice();
}

/// An idle VM collects instead of sleeping, in slices that end in time for its next timer.
void collectWhileIdle(Vm& vm, std::optional<Instant> deadline) {
    const Instant start = vm.clock.now();
    vm.stalls.begin();
    vm.collector.slice(std::min(Collector::kSlice, deadline.value_or(Instant::max()) - start));
    if (awaitsOutside(vm)) runEventLoop(vm, Clock::now());
    vm.scheduler.fireTimers(vm.clock.now());
    vm.stalls.charge("timers");
}

[[gnu::noinline]] void startMourning(Vm& vm) {
    const std::vector<Value> mourners = vm.collector.takeMourners();
    const std::array values{vm.classes.at(ClassIndex::Process).object,
                            makeArray(vm.heap, mourners).value()};
    vm.scheduler.resume(makeProcess(vm, "finalization", Priority::Finalization, "mourn:", values));
}

void skipIdleTime(Vm& vm, Instant deadline) {
    if (awaitsOutside(vm)) {
        const Nanoseconds grace = std::min((deadline - vm.clock.now()) / 100, kLongestVirtualWait);
        runEventLoop(vm, Clock::now() + grace);
        if (vm.scheduler.hasReady() || vm.run.stop) return;
    }
    vm.clock.skipTo(deadline);
    vm.watcher.serve(deadline);
}

void goOnWithChores(Vm& vm) {
    const Instant start = vm.clock.now();
    vm.stalls.begin();
    vm.chores.goOn(vm.clock);
    vm.stalls.charge("chore");
    vm.profiler.noteChores(vm.clock.now() - start);
}

[[gnu::noinline]] void sleepUntilNeeded(Vm& vm) {
    flushOutput(vm);
    if (vm.stalls.end()) return;  // Someone may be waiting to hear of it.
    // A look at I/O since the requests were taken may have used up the wake that came with this
    // one.
    if (vm.attention.hasRequests()) return;
    if (vm.chores.hasUnfinished()) {
        goOnWithChores(vm);
        if (awaitsOutside(vm)) runEventLoop(vm, Clock::now());
        vm.scheduler.fireTimers(vm.clock.now());
        return;
    }
    const auto deadline = vm.scheduler.nextDeadline();
    if (vm.collector.hasWork()) return collectWhileIdle(vm, deadline);
    if (!deadline && !awaitsOutside(vm)) {
        vm.run.stop = Stop::Deadlock;
        return;
    }
    if (RequestObserver* observer = vm.scheduler.requestObserver()) observer->noteIdleness();
    const Instant start = vm.clock.now();
    if (probes::isOn(Event::SchedulerIdle)) {
        vm.probes.fire<Event::SchedulerIdle>(
            Pid::Vm, deadline ? std::max(*deadline - start, Nanoseconds(0)) : Nanoseconds(-1),
            vm.scheduler.outsideWaiterCount());
    }
    if (deadline && vm.clock.isVirtual()) {
        skipIdleTime(vm, *deadline);
    } else {
        vm.watcher.expectWaking(deadline);
        vm.watcher.setIdle(true);
        const auto cycle = vm.clock.isVirtual() ? std::nullopt : vm.collector.nextUnpaidSlice();
        runEventLoop(vm, cycle && (!deadline || *cycle < *deadline) ? cycle : deadline);
        vm.watcher.setIdle(false);
        if (cycle && *cycle <= vm.clock.now()) vm.collector.wantCycle();
    }
    const Instant now = vm.clock.now();
    if (probes::isOn(Event::SchedulerWake)) {
        vm.probes.fire<Event::SchedulerWake>(Pid::Vm, now - start);
    }
    vm.idleTime += now - start;
    vm.profiler.noteIdle(now - start);
    vm.instrumentation.update();
    vm.scheduler.fireTimers(now);
    vm.stalls.charge("timers");
}

/// Answers false if the process had to be ended.
bool checkDepth(Vm& vm, Process& process) {
    return process.stack.neededBytes() <= process.stack.allowedBytes() ||
           reportOverflow(vm, process);
}

/// A process takes an interrupt outside atomic methods, and where one of them is about to wait.
void deliverInterrupt(Vm& vm, Process& process) {
    const bool hasLeftWait = std::exchange(process.hasLeftWait, false);
    if (process.interrupt == Interrupt::None || (process.atomicDepth > 0 && !hasLeftWait)) return;
    const bool terminates =
        std::exchange(process.interrupt, Interrupt::None) == Interrupt::Terminate;
    interpose(vm, terminates ? LibraryName("beginTermination") : "serveInterrupts", process.object);
}

/// These see the last process as it stopped, even if it has ended.
[[gnu::noinline]] void serveFirstRequests(Vm& vm, Requests requests, PollSite site) {
    if (vm.stalls.isOn() && (requests.has(Request::Collect) || requests.has(Request::Chore))) {
        vm.stalls.begin();
        vm.scheduler.pollAfterAtomic();
    }
    if (requests.has(Request::Sample)) {
        sampleNow(vm, site);
        vm.stalls.charge("sample");
    }
    if (requests.has(Request::Chore)) {
        vm.chores.beginNew(vm.clock);
        vm.stalls.charge("chore");
    }
    if (requests.has(Request::Alarm) && vm.chores.hasUnfinished()) {
        if (vm.clock.now() >= vm.chores.nextBatchAt()) goOnWithChores(vm);
    }
}

[[gnu::noinline]] void serveOtherRequests(Vm& vm, Requests requests) {
    if (requests.has(Request::Alarm)) serveAlarm(vm);
    if (requests.has(Request::Beat)) serveBeat(vm);
    if (requests.has(Request::Collect)) {
        collectWhatIsDue(vm);
    } else if (requests.has(Request::Beat)) {
        collectBetweenTimes(vm);
    }
    if (requests.has(Request::UserInterrupt) && !vm.run.stop) {
        vm.run.stop = Stop::UserInterrupt;
    }
}

void serveRequests(Vm& vm, PollSite site) {
    const Requests requests = vm.attention.take();
    if (requests.isAny()) serveFirstRequests(vm, requests, site);
    if (Process* last = vm.scheduler.current()) {
        if (last->state == ProcessState::Waiting) {
            flushOutput(vm);
            if (last->interrupt != Interrupt::None) vm.scheduler.interrupt(*last, last->interrupt);
        }
        if (last->state == ProcessState::Ended) {
            retireProcess(vm, *last);
            vm.stalls.charge("process exit");
        }
    }
    if (requests.isAny()) serveOtherRequests(vm, requests);
    if (vm.scheduler.slicesAtEveryPoll()) vm.scheduler.checkSlice();
    if (vm.collector.hasMourners()) startMourning(vm);
}

/// However often a stack goes down and up, a collection finds no more new frames than it has.
void noteDescent(Vm& vm, const Process& process) {
    RunState::Descent& descent = vm.run.descent;
    const std::pair now(process.pid, vm.heap.scavengeCount());
    if (std::exchange(descent.processAndScavenge, now) != now) descent.countedBytes = 0;
    const std::size_t added = std::min(process.stack.bytesAddedSince(descent.depthAtLastPoll),
                                       process.stack.bytesAddedSince(descent.countedBytes));
    descent.countedBytes += added;
    vm.heap.noteMinorWork(added / kStackBytesPerWork);
}

/// Grows the stack if its top frame does not fit, and reports any growth since the last poll.
[[gnu::noinline]] void makeRoom(Vm& vm, Process& process) try {
    if (process.state == ProcessState::Ended) return;
    Stack& stack = process.stack;
    if (stack.neededBytes() > stack.capacityBytes()) stack.reserve(stack.neededBytes());
    if (stack.isDeep()) [[unlikely]] {
        noteDescent(vm, process);
    }
    if (!stack.hasGrown) return;
    stack.hasGrown = false;
    vm.stalls.charge("stack growth");
    const std::size_t added = stack.capacityBytes() / (stack.isDeep() ? Stack::kDeepStep + 1 : 2);
    vm.heap.noteExternal(std::min(added, DeepStacks::kLeastBytes));
    if (stack.neededBytes() > DeepStacks::kLeastBytes) {
        vm.extension<DeepStacks>().noteGrowth(process);
    }
    if (!stack.isDeep()) vm.heap.noteMinorWork(stack.capacityBytes() / 2 / kStackBytesPerWork);
    if (probes::isOn(Event::StackGrow)) {
        vm.probes.fire<Event::StackGrow>(process.pid, stack.capacityBytes());
    }
} catch (const std::bad_alloc&) {
    endClientsProcessOrThrow(vm);
}

/// Whether the process is at the start, or in the primitive, of a library method such as `+`, for
/// which the normal table has a fast path.
[[gnu::noinline]] bool isInsideOperator(const Process& process) {
    if (process.state != ProcessState::Running) return false;
    Frame& top = Frame::at(process.stack.fp);
    const Code& code = *top.code;
    const Frame* caller = top.caller();
    if (Safepoint::at(process.stack.pc) != nullptr || Safepoint::at(top.returnPc) != nullptr)
        return false;
    return code.method.scope == Scope::Library && code.methodStart != nullptr &&
           process.stack.pc <= code.methodStart && caller != nullptr &&
           top.returnPc != caller->code->entry &&
           infoOf(plain(top.returnPc[-1].op)).selector == code.method.definition->selector;
}

[[gnu::always_inline]] inline void arrangeNextPoll(Vm& vm, const Process& process) {
    if (vm.scheduler.hasBacklog()) [[unlikely]] {
        vm.watcher.alarmBy(vm.clock.now() + kBacklogInterval);
    } else if (const Timers::Timer* timer = vm.scheduler.nextTimer()) {
        const bool preempts = timer->process->priority > process.priority;
        vm.watcher.alarmBy(timer->deadline,
                           preempts ? AlarmPrecision::Exact : AlarmPrecision::Usual);
    }
    if (vm.chores.hasUnfinished()) vm.watcher.alarmBy(vm.chores.nextBatchAt());
    if (process.isSliced || awaitsOutside(vm)) vm.watcher.beatQuickly();
    if (process.stack.isDeep()) [[unlikely]] {
        vm.run.descent.depthAtLastPoll = process.stack.neededBytes();
    }
    vm.attention.setLimit(process.stack.limit());
    if (process.isSliced && vm.scheduler.slicesAtEveryPoll()) vm.attention.trip();
}

/// Runs one of the slices that the process owes, unless it must first leave an atomic method so
/// that another can run. Answers whether it did.
[[gnu::noinline]] bool payForSlice(Vm& vm, const Process& process) {
    if (process.atomicDepth > 0 && vm.scheduler.hasDeferredWork()) return false;
    vm.stalls.end();
    arrangeNextPoll(vm, process);
    vm.stalls.begin();
    vm.collector.slice();
    return true;
}

bool hasPaidForSlice(Vm& vm, const Process& process) {
    return vm.collector.isOwedBy(static_cast<std::int64_t>(process.pid)) &&
           payForSlice(vm, process);
}

void noteRunning(Vm& vm, Process& process) {
    if (vm.profiler.watchesWaits()) vm.profiler.noteRunning(process);
    if (vm.instrumentation.isOn()) vm.instrumentation.noteRunning(process);
    if (vm.values.isOn()) vm.values.noteRunning(process);
}

}  // namespace

void sampleNow(Vm& vm, PollSite site) {
    const Process* process = vm.scheduler.current();
    if (process == nullptr) return;
    const Activation top = process->stack.top();
    vm.profiler.sample(*process, site == PollSite::Entry && top.caller() ? top.caller() : top);
}

Process* poll(Vm& vm, PollSite site) {
    if (Process* last = vm.scheduler.current()) {
        if (vm.stalls.isHeld()) chargeGuestCode(vm, *last);
        if (const Stack& stack = last->stack;
            stack.hasGrown || stack.isDeep() || stack.neededBytes() > stack.capacityBytes()) {
            makeRoom(vm, *last);
        }
        // A switch here would make `count := count + 1` lose updates only while it is traced.
        if ((vm.instrumentation.isOn() || vm.values.isOn()) && isInsideOperator(*last)) {
            sampleNow(vm, site);
            vm.attention.trip();
            return last;
        }
    }
    for (;; site = PollSite::Body) {
        serveRequests(vm, site);
        if (vm.run.stop) {
            vm.stalls.end();
            vm.scheduler.pause();
            return nullptr;
        }
        if (vm.scheduler.hasBacklog() && serveUrgentBacklog(vm)) continue;
        Process* process = vm.scheduler.dispatch();
        if (process == nullptr) {
            sleepUntilNeeded(vm);
            continue;
        }
        noteRunning(vm, *process);
        if (!checkDepth(vm, *process)) continue;
        if (vm.collector.isExhausted() && !reportExhaustion(vm, *process)) continue;
        if (hasPaidForSlice(vm, *process)) continue;
        deliverInterrupt(vm, *process);
        if (vm.stalls.isHeld() && !vm.scheduler.isInSameAtomic()) vm.stalls.end();
        arrangeNextPoll(vm, *process);
        return process;
    }
}

}  // namespace spyglass
