#include "vm/profiler/profiler.h"

#include <algorithm>

#include "probes/reports/profile/figures.h"
#include "vm/core/vm_core.h"
#include "vm/profiler/allocation_sampler.h"
#include "vm/profiler/off_cpu_clock.h"
#include "vm/profiler/recording.h"
#include "vm/profiler/sample_probes.h"

namespace spyglass {
namespace {

using probes::FrameKind;
using probes::StackId;
using enum probes::ProfileMode;

// A watcher that shares the interpreter's core costs a context switch a tick, so it ticks less.
constexpr std::int64_t kRateWithSpareCore = 10'000;
constexpr std::int64_t kRateOnOneCore = 1'000;

// The shared tree starts anew once it is past the first size and a profile ends, so that a VM that
// is always being profiled does not keep every stack that it has ever had. The second size leaves
// room for the deepest stack in the bits that a frame has for an id.
constexpr std::size_t kUsualTreeSize = std::size_t{1} << 16;
constexpr std::size_t kGreatestTreeSize = std::size_t{1} << (Activation::kStackIdBits - 2);

/// Reading the clock would double the cost of a call or a switch, so only some of them are timed.
constexpr std::uint32_t kEventsPerTiming = 61;

/// Finding the exact line slows the program by a sixth, so past the first samples only a few do it.
constexpr bool isLineSought(std::uint64_t sampleCount) {
    return sampleCount % (sampleCount < 1000 ? 4 : 32) == 0;
}

std::string describeWait(VmCore& vm, const Process& process) {
    if (!process.lastWait) return "(suspended)";
    switch (*process.lastWait) {
        case Wait::Nothing: return "(sleeping)";
        case Wait::Mail: return "(waiting for a message)";
        case Wait::Outside:
            return process.awaitsWork ? "(waiting for a worker thread)" : "(waiting for I/O)";
        case Wait::Room: return "(waiting for room in a mailbox)";
        case Wait::Queue: break;
    }
    const Class& awaited = vm.classes.classOf(process.stack.top().self());
    const bool isProcess = awaited.isOrInheritsFrom(vm.classes.at(ClassIndex::Process));
    return isProcess ? "(waiting for a process)" : "(waiting for a semaphore)";
}

}  // namespace

/// Adds the time of its scope to the profiler's own. With a stride, one scope stands for that many.
class Profiler::Stopwatch {
public:
    explicit Stopwatch(Profiler& profiler, std::uint32_t stride = 1)
        : profiler_(profiler), stride_(stride) {
        if (stride == 1 || ++profiler.eventCount_ % stride == 0) start_ = profiler.vm_.clock.now();
    }
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;

    ~Stopwatch() { profiler_.ownTime_ += reading() * stride_; }

    [[nodiscard]] Nanoseconds reading() const {
        return start_ ? profiler_.vm_.clock.now() - *start_ : Nanoseconds(0);
    }

private:
    Profiler& profiler_;
    std::uint32_t stride_;
    std::optional<Instant> start_;
};

Profiler::Profiler(VmCore& vm, std::function<void()> onChange)
    : vm_(vm),
      onChange_(std::move(onChange)),
      stacks_(std::make_unique<GuestStacks>()),
      probes_(std::make_unique<SampleProbes>(vm.probes, stacks_->tree())),
      pausedAt_(vm.clock.now()) {}

Profiler::~Profiler() = default;

RecordingId Profiler::start(const ProfileRequest& request) {
    const Instant now = vm_.clock.now();
    catchUp(now);
    ProcessTable& processes = vm_.scheduler.processes();
    stacks_->forgetLines();
    if (request.mode == Calls) {
        // A loop may jump back to the first instruction of a call that began before now.
        processes.forEach([](const Process& process) {
            if (process.times.switches == 0) return;
            for (const Activation call : process.stack.top()) {
                call.set(Activation::Counted);
            }
        });
    }
    if (const Process* running = vm_.scheduler.current()) {
        lastTurn_ = {running->pid, running->times.switches};
    }
    if (request.mode == Alloc) {
        const std::uint32_t seed = vm_.clock.isVirtual() ? 1 : std::random_device{}();
        allocationSampler_ = std::make_unique<AllocationSampler>(seed);
        vm_.heap.observeNextAllocation();
    }
    const RecordingId id{++lastId_};
    recordings_[id] = {
        std::make_unique<Recording>(request, *stacks_, processes, now),
        vm_.clock.isVirtual() ? std::nullopt : std::optional(std::chrono::system_clock::now()),
        overhead(), vm_.heap.allocatedBytes()};
    adjustToListeners();
    onChange_();
    noteOwnWorkSince(now);
    return id;
}

std::optional<probes::Profile> Profiler::stop(RecordingId id) {
    const auto found = recordings_.find(id);
    if (found == recordings_.end()) return std::nullopt;
    const Instant now = vm_.clock.now();
    catchUp(now);
    const Entry& entry = found->second;
    ProcessTable& processes = vm_.scheduler.processes();
    processes.forEach([&](const Process& each) { settle(*entry.recording, each, now); });

    probes::Profile profile = std::move(*entry.recording).finish(processes, now);
    if (profile.period == 1 && tickInterval_ && probes::measuresTime(profile.mode)) {
        profile.period = tickInterval_->count();  // No tick came while guest code ran.
    }
    profile.startedAt = entry.startedAt;
    profile.overhead =
        std::clamp(overhead() - entry.overheadBefore, Nanoseconds(0), profile.elapsed);
    profile.allocatedBytes = static_cast<std::int64_t>(
        std::max(vm_.heap.allocatedBytes(), entry.allocatedBefore) - entry.allocatedBefore);
    profile.usedBytes = static_cast<std::int64_t>(vm_.heap.usedBytes());

    recordings_.erase(found);
    keepTreeUnder(kUsualTreeSize);
    adjustToListeners();
    onChange_();
    noteOwnWorkSince(now);
    return profile;
}

/// Starting and stopping look at every process, which takes a while if there are a million.
void Profiler::noteOwnWorkSince(Instant start) {
    ownTime_ += vm_.clock.now() - start;
    vm_.attention.trip();  // The poll chooses the dispatch table.
}

Nanoseconds Profiler::overhead() const {
    return ownTime_ + vm_.watcher.timeOnSharedCore();
}

void Profiler::setProbed(bool isProbed) {
    if (isProbed == isProbed_) return;
    isProbed_ = isProbed;
    probes_->startAfresh();
    adjustToListeners();
}

void Profiler::adjustToListeners() {
    const std::int64_t usualRate = vm_.watcher.hasSpareCore() ? kRateWithSpareCore : kRateOnOneCore;
    std::int64_t rate = isProbed_ ? usualRate : 0;
    bool watchesHeap = false;
    watchesWaits_ = countsCalls_ = false;
    for (const auto& [id, entry] : recordings_) {
        const ProfileRequest& request = entry.recording->request();
        if (request.mode == Cpu || request.mode == Wall) {
            rate = std::max(rate, request.rate.value_or(usualRate));
        }
        watchesWaits_ |= request.mode == Wall;
        watchesHeap |= request.mode == Alloc;
        countsCalls_ |= request.mode == Calls;
    }
    if (!watchesHeap) {
        allocationSampler_.reset();
        allocations_.clear();
    }
    if (!samplesTime()) {
        chargedUpTo_ = pausedAt_.value_or(vm_.clock.now());
        lastSample_.reset();
        seeksLine_ = false;
        vm_.watcher.takeTicks();
    }
    tickInterval_ =
        rate > 0 ? std::optional(Nanoseconds(std::chrono::seconds(1)) / rate) : std::nullopt;
    if (!samplesTime() || vm_.clock.isVirtual()) {
        offCpu_.reset();
    } else if (offCpu_ == nullptr) {
        offCpu_ = std::make_unique<OffCpuClock>();
        if (!pausedAt_) offCpu_->start();
    }
    vm_.watcher.setTickInterval(tickInterval_);
}

/// Charges everything up to a moment at which a profile begins or ends.
void Profiler::catchUp(Instant now) {
    const Process* process = vm_.scheduler.current();
    if (process != nullptr) sample(*process, process->stack.top());
    if (pausedAt_) noteIdle(now - std::exchange(*pausedAt_, now));
    if (!samplesTime()) return;
    measureOffCpu();
    if (process != nullptr) {
        chargeTime(process->pid, stacks_->upTo(*process, process->stack.top()), 0, now);
    } else if (lastSample_) {
        chargeTime(lastSample_->first, lastSample_->second, 0, now);
    } else {
        chargeOffCpu(0, now - chargedUpTo_);
        noteIdle(now - chargedUpTo_);
    }
}

void Profiler::sample(const Process& process, Activation call) {
    if (!vm_.watcher.hasTicks() && allocations_.empty()) return;
    const Instant seen = vm_.watcher.lastTick();
    const auto isLong = [&](Nanoseconds gap) { return tickInterval_ && gap > 2 * *tickInterval_; };
    if (offCpu_ != nullptr && vm_.watcher.hasTicks() &&
        (isLong(seen - chargedUpTo_) || offCpu_->isDueAt(seen))) {
        measureOffCpu();
    }
    const Stopwatch stopwatch(*this);
    keepTreeUnder(recordings_.empty() ? kUsualTreeSize * 16 : kGreatestTreeSize);
    if (!allocations_.empty()) chargeAllocations(process, call);
    const std::int64_t ticks = vm_.watcher.takeTicks();
    if (ticks == 0 || !samplesTime()) return;
    const Instant tick = vm_.watcher.lastTick();
    const bool isLineExact = seeksLine_ || vm_.clock.isVirtual() || isInstrumented_;
    const StackId stack =
        stacks_->sampled(process, call, isLineExact ? Precision::Exact : Precision::Sampled);
    // Charge up to the tick and not to the present, or a long primitive would take time from what
    // follows it. The time spent walking a deep stack belongs to this sample too.
    const Instant upTo = tick + stopwatch.reading();
    if (isLong(upTo - seen)) measureOffCpu();  // The thread may have been held up in this method.
    chargeTime(process.pid, stack, ticks, upTo);
    seeksLine_ = isLineSought(++sampleCount_);
    vm_.watcher.avoidThisCore();
}

void Profiler::chargeTime(Pid pid, StackId stack, std::int64_t ticks, Instant upTo) {
    const probes::Weight offCpu = chargeOffCpu(ticks, upTo - chargedUpTo_);
    const Nanoseconds time = std::max(upTo - chargedUpTo_, Nanoseconds(0));
    lastSample_.emplace(pid, stack);
    charge(pid, stack, {ticks - offCpu.tallies, time.count()}, offCpu, Precision::Sampled);
}

/// In a wall profile, the time off the processor stays with whatever it held up.
void Profiler::charge(Pid pid, StackId stack, probes::Weight onCpu, probes::Weight offCpu,
                      Precision precision) {
    chargedUpTo_ += Nanoseconds(onCpu.amount);
    if (isProbed_) probes_->fire(pid, stack, Nanoseconds(onCpu.amount), chargedUpTo_);
    const probes::Weight both{onCpu.tallies + offCpu.tallies, onCpu.amount + offCpu.amount};
    for (const auto& [id, entry] : recordings_) {
        Recording& each = *entry.recording;
        if ((each.is(Cpu) || each.is(Wall)) && each.covers(pid)) {
            each.charge(stack, each.is(Cpu) ? onCpu : both, precision);
        }
    }
}

/// For time that belongs to no process, and that only a cpu profile shows.
void Profiler::chargeApart(std::string_view name, probes::Weight weight) {
    chargedUpTo_ += Nanoseconds(weight.amount);
    const StackId stack = stacks_->push(StackId::Root, FrameKind::Vm, std::string(name));
    if (isProbed_) probes_->fire(Pid::Vm, stack, Nanoseconds(weight.amount), chargedUpTo_);
    for (const auto& [id, entry] : recordings_) {
        Recording& each = *entry.recording;
        if (each.is(Cpu) && each.covers(Pid::Vm)) each.charge(stack, weight, Precision::Exact);
    }
}

void Profiler::measureOffCpu() {
    if (offCpu_ != nullptr) ownTime_ += offCpu_->update();
}

/// Answers what it has charged. That takes its share of the ticks, but always leaves one.
probes::Weight Profiler::chargeOffCpu(std::int64_t ticks, Nanoseconds limit) {
    const Nanoseconds time = offCpu_ != nullptr ? offCpu_->take(limit) : Nanoseconds(0);
    if (time == Nanoseconds(0) || !tickInterval_) return {};
    const probes::Weight weight{
        std::min(std::max<std::int64_t>(ticks - 1, 0), time / *tickInterval_), time.count()};
    chargeApart(probes::kOffCpuFrame, weight);
    return weight;
}

/// It takes the place of idle time, as far as there is any. A wall profile has it already, as a
/// wait.
void Profiler::noteWork(const Process& process, Activation call, Nanoseconds time) {
    if (!tickInterval_ || time <= Nanoseconds(0)) return;
    const StackId stack = stacks_->upTo(process, call);
    const StackId idle =
        stacks_->push(StackId::Root, FrameKind::Vm, std::string(probes::kIdleFrame));
    const probes::Weight weight{time / *tickInterval_, time.count()};
    if (isProbed_) probes_->fire(process.pid, stack, time, chargedUpTo_);
    for (const auto& [id, entry] : recordings_) {
        Recording& each = *entry.recording;
        if (each.is(Cpu) && each.covers(process.pid)) {
            each.charge(stack, weight, Precision::Exact);
            each.takeBack(idle, weight);
        }
    }
}

/// Consumes the ticks that fell in the idle time, or the next process would be charged for them.
void Profiler::noteIdle(Nanoseconds time) {
    if (!samplesTime()) return;
    if (offCpu_ != nullptr) offCpu_->noteIdle(time);
    chargeApart(probes::kIdleFrame, {vm_.watcher.takeTicks(), time.count()});
}

void Profiler::noteCollection(CollectionKind kind, Nanoseconds pause) {
    for (const auto& [id, entry] : recordings_) {
        entry.recording->noteCollection(kind, pause);
    }
    if (!samplesTime()) return;
    measureOffCpu();
    const std::int64_t ticks = vm_.watcher.takeTicks();
    const probes::Weight offCpu = chargeOffCpu(ticks, pause);
    charge(Pid::Vm, stacks_->push(StackId::Root, FrameKind::Vm, std::string(probes::kGcFrame)),
           {ticks - offCpu.tallies, pause.count() - offCpu.amount}, offCpu, Precision::Exact);
}

void Profiler::notePause() {
    if (offCpu_ != nullptr) offCpu_->stop();  // The next run may be on another thread.
    pausedAt_ = vm_.clock.now();
}

void Profiler::noteResumption() {
    if (pausedAt_) noteIdle(vm_.clock.now() - *pausedAt_);
    pausedAt_.reset();
    if (offCpu_ != nullptr) offCpu_->start();
}

void Profiler::noteRunning(const Process& process) {
    const std::pair turn(process.pid, process.times.switches);
    if (std::exchange(lastTurn_, turn) == turn) return;
    const Stopwatch stopwatch(*this, kEventsPerTiming);
    for (const auto& [id, entry] : recordings_) {
        if (entry.recording->is(Wall)) settle(*entry.recording, process, process.since);
    }
}

void Profiler::settle(Recording& recording, const Process& process, Instant now) {
    if (!recording.covers(process.pid)) return;
    const ProcessTimes gain = recording.settle(process, now);
    const bool hasWaited = gain.blocked > Nanoseconds(0) || gain.ready > Nanoseconds(0);
    if (!recording.is(Wall) || !hasWaited || process.stack.isEmpty()) return;

    keepTreeUnder(kGreatestTreeSize);
    const StackId stack = stacks_->upTo(process, process.stack.top());
    const auto charge = [&](const std::string& what, Nanoseconds time) {
        recording.charge(stacks_->push(stack, FrameKind::Wait, what), {1, time.count()},
                         Precision::Exact);
    };
    if (gain.blocked > Nanoseconds(0)) charge(describeWait(vm_, process), gain.blocked);
    if (gain.ready > Nanoseconds(0)) charge("(ready to run)", gain.ready);
}

void Profiler::noteSuspending(const Process& process) {
    for (const auto& [id, entry] : recordings_) {
        settle(*entry.recording, process, vm_.clock.now());
    }
}

void Profiler::noteExit(const Process& process) {
    if (recordings_.empty()) return;
    const Stopwatch stopwatch(*this, kEventsPerTiming);
    if (!lastSample_) lastSample_.emplace(process.pid, stacks_->rootOf(process));
    for (const auto& [id, entry] : recordings_) {
        settle(*entry.recording, process, process.since);
        if (entry.recording->covers(process.pid)) entry.recording->noteExit(process);
    }
}

void Profiler::noteRenaming(const Process& process) {
    // Frames remember their stacks from one profile to the next.
    if (stacks_->tree().size() == 1) return;
    if (&process == vm_.scheduler.current()) sample(process, process.stack.top());
    GuestStacks::forget(process);
}

void Profiler::noteRerouting(const Process& process) {
    if (!recordings_.empty()) {
        const Stopwatch stopwatch(*this, kEventsPerTiming);
        const Instant now = vm_.clock.now();
        for (const auto& [id, entry] : recordings_) {
            Recording& each = *entry.recording;
            settle(each, process, now);
            if (each.covers(process.pid) && process.isOnRoute()) each.noteRouteDone(process);
        }
    }
    noteRenaming(process);
}

void Profiler::countCall(Activation call) {
    call.set(Activation::Counted);
    if (call.code().method.isOf("Profile")) return;
    const Stopwatch stopwatch(*this, kEventsPerTiming);
    keepTreeUnder(kGreatestTreeSize);
    const Process& process = vm_.process();
    const StackId stack = stacks_->entering(process, call);
    for (const auto& [id, entry] : recordings_) {
        Recording& each = *entry.recording;
        if (each.is(Calls) && each.covers(process.pid))
            each.charge(stack, {1, 1}, Precision::Exact);
    }
}

/// The interpreter may not have saved its pc, so the stack is left to the next poll or return.
std::size_t Profiler::noteAllocation(Shape shape, std::size_t bytes, std::size_t unseenBytes) {
    const std::size_t counted = std::min(unseenBytes, allocationSampler_->allowance());
    const probes::Weight weight = allocationSampler_->pass(counted + bytes);
    if (weight.tallies > 0) {
        allocations_.push_back({shape.classIndex(), weight});
        vm_.attention.request(Request::Sample);
    }
    return allocationSampler_->allowance();
}

/// An object is charged to the method that asked for it, and not to `new`.
void Profiler::chargeAllocations(const Process& process, Activation call) {
    while (call.code().method.isOf("Behavior") && call.caller()) {
        ++call;
    }
    const StackId stack = stacks_->upTo(process, call);
    for (const auto& [made, weight] : allocations_) {
        const std::string name = "(" + vm_.classes.at(made).fullName() + ")";
        const StackId whole = stacks_->push(stack, FrameKind::Class, name);
        for (const auto& [id, entry] : recordings_) {
            Recording& each = *entry.recording;
            if (each.is(Alloc) && each.covers(process.pid)) {
                each.charge(whole, weight, Precision::Sampled);
            }
        }
    }
    allocations_.clear();
}

void Profiler::keepTreeUnder(std::size_t size) {
    if (stacks_->tree().size() < size) return;
    for (const auto& [id, entry] : recordings_) {
        entry.recording->copyOut();
    }
    probes_->retireIds();
    stacks_->clear(vm_.scheduler.processes());
    lastSample_.reset();
}

}  // namespace spyglass
