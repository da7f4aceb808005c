// The profiler's half inside the VM. The watcher ticks, and the next poll brings the running
// process here, whatever its priority.
//
// A sample weighs all the time since the last one, across process switches, less the exact time
// spent idle or collecting, which have entries of their own. So the weights of a profile add up to
// its elapsed time. Any number of profiles may be recording at once.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "probes/report/profile.h"
#include "vm/heap/collector.h"
#include "vm/profiler/sample_probes.h"
#include "vm/scheduler/process_table.h"
#include "vm/scheduler/watcher.h"

namespace spyglass {

enum class RecordingId : std::int64_t {};

class Sampler {
public:
    Sampler(Watcher& watcher, ProcessTable& processes, const Heap& heap, const Collector& collector,
            const probes::Hub& hub)
        : watcher_(watcher),
          processes_(processes),
          heap_(heap),
          collector_(collector),
          probes_(hub, *stacks_) {}

    [[nodiscard]] bool isOn() const { return isProbed_ || !recordings_.empty(); }

    /// Says whether anyone listens to profile_sample, which needs no recording.
    void setProbed(bool isProbed);

    /// Both are called from a primitive of the current process.
    RecordingId start(Process& current);
    std::optional<probes::Profile> stop(RecordingId id, Process& current);

    /// Charges the ticks that have come to `frame`, which is one of the process's.
    void sample(const Process& process, Frame& frame);

    void noteIdle(Nanoseconds time);
    void noteCollection(CollectionKind kind, Nanoseconds pause);
    void noteExit(const Process& process);

private:
    struct Recording {
        probes::Profile profile;
        Instant start;
        std::size_t allocatedBefore = 0;
        std::unordered_map<Pid, ProcessTimes> timesBefore;
        std::map<std::string, probes::ProcessTimes> rows;

        void addRow(const Process& process, Instant now);
    };

    void chargeUpTo(Instant now, const Process& process, Frame& frame, std::int64_t ticks);
    void chargeApart(std::string_view name, Nanoseconds time);
    void startTicking();
    void charge(Pid pid, probes::StackId stack, probes::Weight weight);
    probes::StackId intern(const Process& process, Frame& top);
    probes::StackId push(probes::StackId caller, Code& code);

    Watcher& watcher_;
    ProcessTable& processes_;
    const Heap& heap_;
    const Collector& collector_;
    std::shared_ptr<probes::StackTree> stacks_ = std::make_shared<probes::StackTree>();
    SampleProbes probes_;
    bool isProbed_ = false;
    std::map<RecordingId, Recording> recordings_;
    std::int64_t lastId_ = 0;

    /// All the time before this has been charged. Time charged apart moves it forward.
    Instant chargedUpTo_;
    std::vector<Frame*> unseen_;
};

}  // namespace spyglass
