// The profiler's half inside the VM. Any number of profiles, in any modes, may record at once.
//
// The watcher ticks, and the next poll or return brings the running process here, whatever its
// priority. A sample weighs all the time from the last tick to its own, across process switches,
// less the exact time spent idle, collecting or off the processor, which have entries of their own.
// So a profile's weights add up to its elapsed time, and whatever worker threads have used besides.
// Waits and calls are all counted, not sampled.
//
// All of this belongs to the VM's thread, and none of it allocates in the guest's heap. If there
// is no memory for an event, every profile is dropped, and the program goes on.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "vm/heap/collector.h"
#include "vm/profiler/profile_request.h"
#include "vm/scheduler/process.h"

namespace spyglass {

class AllocationSampler;
class Batched;
class GuestStacks;
class OffCpuClock;
class Recording;
class SampleProbes;
struct VmCore;
enum class Precision : bool;

/// The text is for the user.
class ProfilerError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Profiler {
public:
    /// `onChange` is called whenever the events that the profiler needs have changed.
    Profiler(VmCore& vm, std::function<void()> onChange);
    Profiler(const Profiler&) = delete;
    Profiler& operator=(const Profiler&) = delete;
    ~Profiler();

    // Call these three from a primitive or a chore, or while the VM is not running.

    /// Throws ProfilerError if too many are recording.
    RecordingId start(const ProfileRequest& request);

    /// The first call ends the recording. Each does a batch of the work that follows, and answers
    /// whether it has given the profile. Throws ProfilerError if that has been dropped.
    [[nodiscard]] bool stop(RecordingId id, probes::Profile& profile);

    /// Does nothing if it has been stopped. It cannot fail.
    void discard(RecordingId id);

    /// Frees all that it holds, for when memory has run out. It cannot fail.
    void dropAll();

    /// Says whether anyone listens to profile_sample, which needs no recording.
    void setProbed(bool isProbed);

    /// Says whether the instrumented table runs, on which every instruction looks for ticks.
    void setInstrumented(bool isInstrumented) { isInstrumented_ = isInstrumented; }

    [[nodiscard]] bool isOn() const { return isProbed_ || !recordings_.empty(); }
    [[nodiscard]] bool samplesTime() const { return tickInterval_.has_value(); }
    /// Whether every instruction must look for the next tick. See GuestStacks::sampled().
    [[nodiscard]] bool seeksLine() const { return seeksLine_; }
    [[nodiscard]] bool watchesWaits() const { return watchesWaits_; }
    [[nodiscard]] bool watchesHeap() const { return allocationSampler_ != nullptr; }
    [[nodiscard]] bool countsCalls() const { return countsCalls_; }

    /// Charges the ticks and allocations that are waiting to `call`, one of the process's.
    void sample(const Process& process, Activation call);

    /// The process has the interpreter, perhaps after a wait.
    void noteRunning(const Process& process);

    /// Whatever the process is waiting for, it is about to wait to be resumed.
    void noteSuspending(const Process& process);

    /// The top frame of the running process is about to run its first instruction.
    void countCall(Activation call);

    /// Answers as a Heap::Observer does.
    std::size_t noteAllocation(Shape shape, std::size_t bytes, std::size_t unseenBytes);

    /// The process is about to change its name, or else the route that it serves.
    void noteRenaming(const Process& process);
    void noteRerouting(const Process& process);

    /// Charges `call` with time that a worker thread has spent on its behalf.
    void noteWork(const Process& process, Activation call, Nanoseconds time);

    void noteIdle(Nanoseconds time);
    void noteChores(Nanoseconds time);
    void noteCollection(CollectionKind kind, Nanoseconds pause);
    void noteCompilation(const Code& code, Nanoseconds time);
    void noteExit(const Process& process);

    /// From one interpret() to the next the guest is idle.
    void notePause();
    void noteResumption();

private:
    class Stopwatch;

    struct Entry {
        std::shared_ptr<Recording> recording;
        Nanoseconds overheadBefore;
        std::size_t allocatedBefore;
        std::shared_ptr<Batched> ending;  ///< Once it has been stopped.
    };

    struct Allocation {
        ClassIndex made;
        probes::Weight weight;
    };

    /// Every event is handled through this.
    template <typename Action>
    void unlessOutOfMemory(const Action& action) try {
        makeTreeIfNone();
        action();
    } catch (const std::bad_alloc&) {
        dropAll();
    }

    void makeTreeIfNone();
    void dropTree();
    void end(Entry& entry, Instant now);
    Batched complete(Recording& recording);
    void adjustToListeners();
    void takeSample(const Process& process, Activation call);
    void chargeIdleness(Nanoseconds time);
    void chargePause(std::string_view name, Nanoseconds pause);
    void noteOwnWorkSince(Instant start);
    void catchUp(Instant now);
    void chargeTime(Pid pid, probes::StackId stack, std::int64_t ticks, Instant upTo,
                    bool isCompiled = false);
    void chargeApart(std::string_view name, probes::Weight weight);
    probes::Weight chargeOffCpu(std::int64_t ticks, Nanoseconds limit);
    void mark(probes::Marks::Kind kind, Instant time, Nanoseconds length, std::string_view about);
    void measureOffCpu();
    void charge(Pid pid, probes::StackId stack, probes::Weight onCpu, probes::Weight offCpu,
                Precision precision);
    void chargeAllocations(const Process& process, Activation call);
    void settle(Recording& recording, const Process& process, Instant now);
    [[nodiscard]] Nanoseconds overhead() const;

    VmCore& vm_;
    std::function<void()> onChange_;
    std::optional<Nanoseconds> tickInterval_;
    bool isProbed_ = false;
    bool isInstrumented_ = false;
    bool seeksLine_ = false;
    bool watchesWaits_ = false;
    bool countsCalls_ = false;
    std::map<RecordingId, Entry> recordings_;
    std::int64_t lastId_ = 0;

    std::unique_ptr<GuestStacks> stacks_;
    std::unique_ptr<SampleProbes> probes_;
    std::unique_ptr<OffCpuClock> offCpu_;  ///< While it samples time on the host's clock.
    std::unique_ptr<AllocationSampler> allocationSampler_;
    std::vector<Allocation> allocations_;  ///< Those that have yet to be given a stack.

    /// All the time before this has been charged. Time charged apart moves it forward.
    Instant chargedUpTo_;
    Instant quietUntil_;  ///< Ticks before this are passed over.
    std::optional<Instant> pausedAt_;

    /// The stack that is charged for the end of a profile, if no process is running by then.
    std::optional<std::pair<Pid, probes::StackId>> lastSample_;

    /// The process that last ran, and its number of switches then.
    std::pair<Pid, std::int64_t> lastTurn_;

    std::uint64_t sampleCount_ = 0;
    Nanoseconds ownTime_{};
    std::uint32_t eventCount_ = 0;
};

}  // namespace spyglass
