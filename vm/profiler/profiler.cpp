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

/// Reading the clock would double the cost of a call or a switch, so only some of them are timed.
constexpr std::uint32_t kEventsPerTiming = 61;

/// A longer stretch with no poll is marked as a stall.
constexpr Nanoseconds kLongestHold = std::chrono::milliseconds(2);

/// Finding the exact line slows the program by a sixth, so past the first samples only a few do it.
constexpr bool isLineSought(std::uint64_t sampleCount) {
    return sampleCount % (sampleCount < 1000 ? 4 : 32) == 0;
}

std::string describeWait(VmCore& vm, const Process& process) {
    if (!process.lastWait) return "(suspended)";
    if (process.outsideCall == OutsideCall::Query) return "(waiting for a query)";
    if (process.outsideCall == OutsideCall::Hash) return "(waiting for a password hash)";
    if (process.outsideCall == OutsideCall::Fetch) return "(waiting for an HTTP response)";
    if (process.outsideCall == OutsideCall::Debugger) return "(stopped in the debugger)";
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

/// Where compiled code said that it was. Since then it may have made a call, but it has not
/// returned.
Activation callAtTick(VmCore& vm, Activation call) {
    const std::uint32_t number = vm.attention.takePositionAtTick();
    const CompiledCall* position = vm.compiled.positionAt(number);
    for (int frames = 0; position != nullptr && call && frames < 2; ++call) {
        if (call.compiled() != nullptr && CompiledCodes::isIn(number, *call.compiled())) {
            return call.standingFor(*position);
        }
        if (!call.isInlined()) frames += 1;
    }
    return {};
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
      probes_(std::make_unique<SampleProbes>(vm.probes, *stacks_)),
      pausedAt_(vm.clock.now()) {}

Profiler::~Profiler() = default;

/// Charges everything up to a moment at which a profile begins or ends.
void Profiler::catchUp(Instant now) {
    const Process* process = vm_.scheduler.current();
    if (process != nullptr) takeSample(*process, process->stack.top());
    if (pausedAt_) chargeIdleness(now - std::exchange(*pausedAt_, now));
    if (!samplesTime()) return;
    measureOffCpu();
    if (process != nullptr) {
        chargeTime(process->pid, stacks_->upTo(*process, process->stack.top()), 0, now);
    } else if (lastSample_) {
        chargeTime(lastSample_->first, lastSample_->second, 0, now);
    } else {
        chargeOffCpu(0, now - chargedUpTo_);
        chargeIdleness(now - chargedUpTo_);
    }
}

void Profiler::sample(const Process& process, Activation call) {
    if (!vm_.watcher.hasTicks() && allocations_.empty()) return;
    if (recordings_.empty() && stacks_->isWorn()) dropTree();  // Only a tracer has been using it.
    unlessOutOfMemory([&] { takeSample(process, call); });
}

void Profiler::takeSample(const Process& process, Activation call) {
    if (!vm_.watcher.hasTicks() && allocations_.empty()) return;
    const Instant seen = vm_.watcher.lastTick();
    const auto isLong = [&](Nanoseconds gap) { return tickInterval_ && gap > 2 * *tickInterval_; };
    if (offCpu_ != nullptr && vm_.watcher.hasTicks() &&
        (isLong(seen - chargedUpTo_) || offCpu_->isDueAt(seen))) {
        measureOffCpu();
    }
    const Stopwatch stopwatch(*this);
    if (!allocations_.empty()) chargeAllocations(process, call);
    const std::int64_t ticks = vm_.watcher.takeTicks();
    if (ticks == 0 || !samplesTime()) return;
    const Instant tick = vm_.watcher.lastTick();
    const Activation reported = callAtTick(vm_, call);
    if (tick < quietUntil_) return;
    if (reported) call = reported;
    const bool isLineExact = reported || seeksLine_ || vm_.clock.isVirtual() || isInstrumented_;
    const StackId stack =
        stacks_->sampled(process, call, isLineExact ? Precision::Exact : Precision::Sampled);
    // Charge up to the tick and not to the present, or a long primitive would take time from what
    // follows it. The time spent walking a deep stack belongs to this sample too.
    const Instant upTo = tick + stopwatch.reading();
    // A long walk must not shorten the next interval, or what follows a deep descent would lose.
    if (const auto gap = tickInterval_.value_or(Nanoseconds(0)) / 2; 2 * (upTo - tick) > gap) {
        quietUntil_ = vm_.clock.now() + gap;
    }
    if (isLong(upTo - seen)) measureOffCpu();  // The thread may have been held up in this method.
    chargeTime(process.pid, stack, ticks, upTo, call.compiled() != nullptr);
    seeksLine_ = !reported && isLineSought(++sampleCount_);
    vm_.watcher.avoidThisCore();
}

void Profiler::chargeTime(Pid pid, StackId stack, std::int64_t ticks, Instant upTo,
                          bool isCompiled) {
    const probes::Weight offCpu = chargeOffCpu(ticks, upTo - chargedUpTo_);
    const Nanoseconds time = std::max(upTo - chargedUpTo_, Nanoseconds(0));
    lastSample_.emplace(pid, stack);
    if (ticks > 1 && time - tickInterval_.value_or(time) > kLongestHold) {
        mark(probes::Marks::Kind::Stall, chargedUpTo_, time, stacks_->tree().topOf(stack).name);
    }
    charge(pid, stack, {ticks - offCpu.tallies, time.count(), isCompiled ? time.count() : 0},
           offCpu, Precision::Sampled);
}

/// In a wall profile, the time off the processor stays with whatever it held up.
void Profiler::charge(Pid pid, StackId stack, probes::Weight onCpu, probes::Weight offCpu,
                      Precision precision) {
    chargedUpTo_ += Nanoseconds(onCpu.amount);
    if (isProbed_) probes_->fire(pid, stack, Nanoseconds(onCpu.amount), chargedUpTo_);
    const probes::Weight both{onCpu.tallies + offCpu.tallies, onCpu.amount + offCpu.amount,
                              onCpu.compiled > 0 ? onCpu.amount + offCpu.amount : 0};
    for (const auto& [id, entry] : recordings_) {
        Recording& each = *entry.recording;
        if ((each.takes(Cpu) || each.takes(Wall)) && each.covers(pid)) {
            each.charge(stack, each.takes(Cpu) ? onCpu : both, precision);
            each.noteSpent(stack, chargedUpTo_, onCpu.amount);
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
        if (!each.takes(Cpu) || !each.covers(Pid::Vm)) continue;
        each.charge(stack, weight, Precision::Exact);
        each.noteSpent(stack, chargedUpTo_, weight.amount);
    }
}

void Profiler::mark(probes::Marks::Kind kind, Instant time, Nanoseconds length,
                    std::string_view about) {
    for (const auto& [id, entry] : recordings_) {
        entry.recording->mark(kind, time, {1, length, std::string(about)});
    }
}

void Profiler::noteCompilation(const Code& code, Nanoseconds time) {
    if (recordings_.empty()) return;
    unlessOutOfMemory([&] {
        mark(probes::Marks::Kind::Compilation, samplesTime() ? chargedUpTo_ : vm_.clock.now(), time,
             code.name());
    });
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
    unlessOutOfMemory([&] {
        const StackId stack = stacks_->upTo(process, call);
        const StackId idle =
            stacks_->push(StackId::Root, FrameKind::Vm, std::string(probes::kIdleFrame));
        const probes::Weight weight{time / *tickInterval_, time.count()};
        if (isProbed_) probes_->fire(process.pid, stack, time, chargedUpTo_);
        for (const auto& [id, entry] : recordings_) {
            Recording& each = *entry.recording;
            if (each.takes(Cpu) && each.covers(process.pid)) {
                each.charge(stack, weight, Precision::Exact);
                each.noteAt(stack, chargedUpTo_ - Nanoseconds(1), weight.amount);
                each.takeBack(idle, weight, chargedUpTo_ - Nanoseconds(1));
            }
        }
    });
}

void Profiler::noteIdle(Nanoseconds time) {
    if (samplesTime()) unlessOutOfMemory([&] { chargeIdleness(time); });
}

/// Consumes the ticks that fell in the idle time, or the next process would be charged for them.
void Profiler::chargeIdleness(Nanoseconds time) {
    if (!samplesTime()) return;
    if (offCpu_ != nullptr) offCpu_->noteIdle(time);
    chargeApart(probes::kIdleFrame, {vm_.watcher.takeTicks(), time.count()});
}

void Profiler::noteCollection(CollectionKind kind, Nanoseconds pause) {
    for (const auto& [id, entry] : recordings_) {
        entry.recording->noteCollection(kind, pause);
    }
    if (!isOn()) return;
    unlessOutOfMemory([&] {
        mark(probes::Marks::Kind::Collection, samplesTime() ? chargedUpTo_ : vm_.clock.now(), pause,
             kind == CollectionKind::Minor ? "minor" : "major");
        if (samplesTime()) chargePause(probes::kGcFrame, pause);
    });
}

void Profiler::noteChores(Nanoseconds time) {
    if (samplesTime()) unlessOutOfMemory([&] { chargePause(probes::kObserversFrame, time); });
}

void Profiler::chargePause(std::string_view name, Nanoseconds pause) {
    measureOffCpu();
    const std::int64_t ticks = vm_.watcher.takeTicks();
    const probes::Weight offCpu = chargeOffCpu(ticks, pause);
    if (pause - Nanoseconds(offCpu.amount) > kLongestHold)
        mark(probes::Marks::Kind::Stall, chargedUpTo_, pause, name);
    charge(Pid::Vm, stacks_->push(StackId::Root, FrameKind::Vm, std::string(name)),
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
    unlessOutOfMemory([&] {
        for (const auto& [id, entry] : recordings_) {
            if (entry.recording->watchesTurns()) settle(*entry.recording, process, process.since);
        }
    });
}

void Profiler::settle(Recording& recording, const Process& process, Instant now) {
    if (!recording.covers(process.pid)) return;
    const ProcessTimes gain = recording.settle(process, now);
    const bool hasWaited = gain.blocked > Nanoseconds(0) || gain.ready > Nanoseconds(0);
    if (recording.request().mode != Wall || !hasWaited || process.stack.isEmpty()) return;

    const StackId stack = stacks_->upTo(process, process.stack.top());
    const auto charge = [&](const std::string& what, Nanoseconds time) {
        recording.charge(stacks_->push(stack, FrameKind::Wait, what), {1, time.count()},
                         Precision::Exact);
    };
    if (gain.blocked > Nanoseconds(0)) charge(describeWait(vm_, process), gain.blocked);
    if (gain.ready > Nanoseconds(0)) charge("(ready to run)", gain.ready);
}

void Profiler::noteSuspending(const Process& process) {
    if (recordings_.empty()) return;
    unlessOutOfMemory([&] {
        for (const auto& [id, entry] : recordings_) {
            settle(*entry.recording, process, vm_.clock.now());
        }
    });
}

void Profiler::noteExit(const Process& process) {
    if (recordings_.empty()) return;
    const Stopwatch stopwatch(*this, kEventsPerTiming);
    unlessOutOfMemory([&] {
        if (!lastSample_) lastSample_.emplace(process.pid, stacks_->rootOf(process));
        for (const auto& [id, entry] : recordings_) {
            settle(*entry.recording, process, process.since);
            if (entry.recording->covers(process.pid)) entry.recording->noteExit(process);
        }
    });
}

void Profiler::noteRenaming(const Process& process) {
    // Frames remember their stacks from one profile to the next.
    if (!stacks_->hasTree()) return;
    if (&process == vm_.scheduler.current()) sample(process, process.stack.top());
    stacks_->noteNewLabel(process);
}

void Profiler::noteRerouting(const Process& process) {
    const auto timesRoutes = [](const auto& each) {
        return each.second.recording->request().timesRoutes;
    };
    if (std::ranges::any_of(recordings_, timesRoutes)) {
        const Stopwatch stopwatch(*this, kEventsPerTiming);
        const Instant now = vm_.clock.now();
        unlessOutOfMemory([&] {
            for (const auto& [id, entry] : recordings_) {
                Recording& each = *entry.recording;
                if (!each.request().timesRoutes) continue;
                settle(each, process, now);
                if (each.covers(process.pid) && process.isOnRoute()) each.noteRouteDone(process);
            }
        });
    }
    noteRenaming(process);
}

void Profiler::countCall(Activation call) {
    call.set(Activation::Counted);
    if (call.code().method.isOf("Profile")) return;
    const Stopwatch stopwatch(*this, kEventsPerTiming);
    const Process& process = vm_.process();
    unlessOutOfMemory([&] {
        const StackId stack = stacks_->entering(process, call);
        for (const auto& [id, entry] : recordings_) {
            Recording& each = *entry.recording;
            if (each.takes(Calls) && each.covers(process.pid))
                each.charge(stack, {1, 1}, Precision::Exact);
        }
    });
}

void Profiler::makeTreeIfNone() {
    if (!stacks_->hasTree()) stacks_->makeTree();
}

/// The interpreter may not have saved its pc, so the stack is left to the next poll or return.
std::size_t Profiler::noteAllocation(Shape shape, std::size_t bytes, std::size_t unseenBytes) {
    const std::size_t counted = std::min(unseenBytes, allocationSampler_->allowance());
    const probes::Weight weight = allocationSampler_->pass(counted + bytes);
    if (weight.tallies > 0) {
        // There is room for these already, since the heap is in no state for a failure.
        if (allocations_.size() < allocations_.capacity()) {
            allocations_.push_back({shape.classIndex(), weight});
        } else {
            allocations_.back().weight += weight;
        }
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
            if (each.takes(Alloc) && each.covers(process.pid)) {
                each.charge(whole, weight, Precision::Sampled);
                each.noteAt(whole, vm_.clock.now(), weight.amount);
            }
        }
    }
    allocations_.clear();
}

}  // namespace spyglass
