#pragma once

#include <array>
#include <atomic>

#include "runtime/isolates/visits.h"

namespace spyglass::attach {

/// Counts events where they fire, in any isolate, so that none is lost for want of room.
class EventCounter final : public isolates::Companion, private probes::Subscriber {
public:
    explicit EventCounter(probes::EventSet events) : events_(events) {}

    void join(Vm& vm) override { vm.probes.subscribe(*this, events_); }
    void stopIn(Vm& vm) { vm.probes.unsubscribe(*this); }

    Batched leave(Vm& vm) override {
        stopIn(vm);
        co_return;
    }

    /// Since the last call. Any thread may ask.
    std::int64_t take(std::size_t event) {
        return counts_.at(event).exchange(0, std::memory_order_relaxed);
    }

private:
    void hear(const probes::Firing& firing) override {
        counts_.at(static_cast<std::size_t>(firing.event)).fetch_add(1, std::memory_order_relaxed);
    }

    probes::EventSet events_;
    std::array<std::atomic<std::int64_t>, probes::kEventCount> counts_{};
};

}  // namespace spyglass::attach
