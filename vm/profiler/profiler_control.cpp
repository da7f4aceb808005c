// How the Profiler's recordings begin and end. profiler.cpp has what it does while they last.
#include <algorithm>

#include "probes/reports/profile/figures.h"
#include "vm/core/vm_core.h"
#include "vm/profiler/allocation_sampler.h"
#include "vm/profiler/off_cpu_clock.h"
#include "vm/profiler/profiler.h"
#include "vm/profiler/recording.h"
#include "vm/profiler/sample_probes.h"

namespace spyglass {
namespace {

using enum probes::ProfileMode;

// A watcher that shares the interpreter's core costs a context switch a tick, so it ticks less.
constexpr std::int64_t kRateWithSpareCore = 10'000;
constexpr std::int64_t kRateOnOneCore = 1'000;

constexpr std::size_t kMostRecordings = 256;

/// Samples of allocations that may wait for a stack. Any more are added to the last.
constexpr std::size_t kMostWaitingAllocations = 4096;

void goOnLater(VmCore& vm, Chores::LongChore chore) {
    vm.chores.add(Chores::Prepared{std::move(chore)});
    vm.attention.request(Request::Chore);
}

}  // namespace

RecordingId Profiler::start(const ProfileRequest& request) {
    if (recordings_.size() == kMostRecordings) {
        throw ProfilerError("256 profiles are being taken already");
    }
    vm_.scheduler.timeWakes();
    const Instant now = vm_.clock.now();
    const RecordingId id{++lastId_};
    try {
        makeTreeIfNone();
        catchUp(now);
    } catch (const std::bad_alloc&) {
        dropAll();
        throw;
    }
    stacks_->forgetLines();
    const auto recording = std::make_shared<Recording>(request, *stacks_, now);
    if (!vm_.clock.isVirtual()) recording->profile().startedAt = std::chrono::system_clock::now();
    if (const Process* running = vm_.scheduler.current()) {
        lastTurn_ = {running->pid, running->times.switches};
        if (recording->covers(running->pid)) recording->settle(*running, now);
    }
    if (Batch first(vm_.clock); !recording->begin(vm_.scheduler.processes(), first)) {
        goOnLater(vm_, [this, id](Batch& batch) {
            bool isDone = true;
            if (const auto found = recordings_.find(id); found != recordings_.end()) {
                unlessOutOfMemory([&] {
                    isDone = found->second.recording->begin(vm_.scheduler.processes(), batch);
                });
            }
            if (isDone) adjustToListeners();
            return isDone;
        });
    }
    std::unique_ptr<AllocationSampler> sampler;
    if (request.mode == Alloc) {
        const std::uint32_t seed = vm_.clock.isVirtual() ? 1 : std::random_device{}();
        sampler = std::make_unique<AllocationSampler>(seed);
        allocations_.reserve(kMostWaitingAllocations);
    }
    recordings_[id] = {recording, overhead(), vm_.heap.allocatedBytes()};
    if (sampler != nullptr) {
        allocationSampler_ = std::move(sampler);
        vm_.heap.observeNextAllocation();
    }
    adjustToListeners();
    onChange_();
    noteOwnWorkSince(now);
    return id;
}

bool Profiler::stop(RecordingId id, probes::Profile& profile) {
    const Instant now = vm_.clock.now();
    bool isDone = false;
    if (const auto found = recordings_.find(id); found != recordings_.end()) {
        unlessOutOfMemory([&] {
            Entry& entry = found->second;
            if (entry.ending == nullptr) end(entry, now);
            Batch batch(vm_.clock);
            isDone = entry.ending->advance(batch);
            if (isDone) profile = std::move(entry.recording->profile());
        });
    }
    if (!recordings_.contains(id)) {
        throw ProfilerError("the profile was dropped, since there was not enough memory for it");
    }
    if (isDone) discard(id);
    noteOwnWorkSince(now);
    return isDone;
}

void Profiler::end(Entry& entry, Instant now) {
    catchUp(now);
    Recording& recording = *entry.recording;
    probes::Profile& profile = recording.profile();
    if (tickInterval_ && probes::measuresTime(profile.mode)) {
        profile.period = tickInterval_->count();  // In case no tick came while guest code ran.
    }
    profile.overhead = std::max(overhead() - entry.overheadBefore, Nanoseconds(0));
    profile.allocatedBytes = static_cast<std::int64_t>(
        std::max(vm_.heap.allocatedBytes(), entry.allocatedBefore) - entry.allocatedBefore);
    profile.usedBytes = static_cast<std::int64_t>(vm_.heap.usedBytes());
    recording.end(now);
    if (const Process* running = vm_.scheduler.current()) {
        lastTurn_ = {running->pid, running->times.switches};
        settle(recording, *running, now);
    }
    entry.ending = std::make_shared<Batched>(complete(recording));
    adjustToListeners();
    onChange_();
}

Batched Profiler::complete(Recording& recording) {
    constexpr std::size_t kWorkOfProcess = 8;
    ProcessTable& processes = vm_.scheduler.processes();
    for (std::size_t index = 0, count = processes.size(); index < count; ++index) {
        if (const Process* each = processes.livingAt(index)) settle(recording, *each, each->since);
        const bool walksStacks = recording.request().mode == Wall;
        const std::size_t work = kWorkOfProcess + (walksStacks ? stacks_->lastWalkLength() : 0);
        co_yield work;
    }
    co_yield recording.finish();
    probes::Profile& profile = recording.profile();
    profile.overhead = std::min(profile.overhead, profile.elapsed);
}

void Profiler::discard(RecordingId id) {
    const auto found = recordings_.find(id);
    if (found == recordings_.end()) return;
    const std::shared_ptr<Recording> recording = found->second.recording;
    recordings_.erase(found);
    // A VM that is always being profiled must not keep every stack that it has ever had.
    const auto canChange = [](const auto& each) { return each.second.recording->canChangeTrees(); };
    if (stacks_->isWorn() && std::ranges::all_of(recordings_, canChange)) dropTree();
    adjustToListeners();
    onChange_();
    vm_.attention.trip();
    try {
        if (Batch first(vm_.clock); recording->release(first)) return;
        goOnLater(vm_, [recording](Batch& batch) { return recording->release(batch); });
    } catch (const std::bad_alloc&) {
        return;  // Then it is freed all at once.
    }
}

void Profiler::dropTree() {
    if (stacks_->hasTree()) probes_->retireIds();
    stacks_->clear();
    lastSample_.reset();
}

/// The tree too, since the failure may have come in the middle of a change to it.
void Profiler::dropAll() {
    recordings_.clear();
    dropTree();
    adjustToListeners();
    vm_.attention.request(Request::Beat);  // The dispatch table changes at a poll.
}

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

/// It cannot fail, so neither can the end of a recording.
void Profiler::adjustToListeners() {
    const std::int64_t usualRate = vm_.watcher.hasSpareCore() ? kRateWithSpareCore : kRateOnOneCore;
    std::int64_t rate = isProbed_ ? usualRate : 0;
    bool watchesHeap = false;
    watchesWaits_ = countsCalls_ = false;
    for (const auto& [id, entry] : recordings_) {
        watchesWaits_ |= entry.recording->watchesTurns();
        if (entry.recording->hasEnded()) continue;
        const ProfileRequest& request = entry.recording->request();
        if (request.mode == Cpu || request.mode == Wall) {
            rate = std::max(rate, request.rate.value_or(usualRate));
        }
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
        offCpu_.reset(new (std::nothrow) OffCpuClock());
        if (offCpu_ != nullptr && !pausedAt_) offCpu_->start();
    }
    vm_.watcher.setTickInterval(tickInterval_);
}

}  // namespace spyglass
