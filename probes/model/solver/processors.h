// The VM's scheduler, for simulated hosts: strict priorities, a preempted job keeps its place, and
// equals take turns in slices that end on a beat.
//
// Changes at one moment come in a batch. Each touches its host, which first charges the running job
// for the time since the last change. Then settle() decides what runs on each touched host.
#pragma once

#include <vector>

#include "probes/model/solver/network.h"

namespace spyglass::model {

class Processors {
public:
    explicit Processors(Network& network);

    /// The host on which a burst or a slice ends first.
    [[nodiscard]] Processor& nextDue() const;

    /// Answers the job whose burst is over, or null for a slice. The job keeps the processor.
    Job* serve(Processor& processor, Milliseconds now);

    void beginBurst(Job& job, Milliseconds work, Milliseconds now);

    /// The job goes to wait for something else. It need not have had the processor.
    static void release(Job& job);

    void settle(Milliseconds now);

private:
    void touch(Processor& processor, Milliseconds now);
    void choose(Processor& processor, Milliseconds now);

    std::vector<Processor*> all_;
    std::vector<Processor*> touched_;
};

}  // namespace spyglass::model
