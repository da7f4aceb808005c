#pragma once

#include "probes/events/event_buffer.h"
#include "runtime/isolates/visits.h"

namespace spyglass::isolates {

/// Hears the events of the other isolates, for a tracer that has a buffer in its own.
class OtherEvents final : public Companion {
public:
    OtherEvents(probes::EventSet events, probes::WhenFull whenFull)
        : events_(events), whenFull_(whenFull) {}

    /// Puts what they have fired among the records, in order of time. One thread at a time may.
    void mergeInto(std::string& records);

    std::uint64_t takeDropCount() { return std::exchange(dropCount_, 0); }

private:
    struct Source {
        std::shared_ptr<probes::EventBuffer> buffer;
        bool hasLeft = false;
    };

    void join(Vm& vm) override;
    Batched leave(Vm& vm) override;

    probes::EventSet events_;
    probes::WhenFull whenFull_;
    std::uint64_t dropCount_ = 0;
    std::mutex mutex_;
    std::map<IsolateId, Source> sources_;
};

}  // namespace spyglass::isolates
