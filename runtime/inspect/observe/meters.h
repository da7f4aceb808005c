// Counts requests, collections and stalls, by subscribing to their probes when a VM is first
// observed, so a VM that is not observed pays nothing. All of this belongs to the VM's thread.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "probes/events/hub.h"
#include "runtime/inspect/requests/histogram.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

/// An extension of the Vm, which starts to count when it is first asked for.
class Meters final : private probes::Subscriber {
public:
    struct Route {
        Histogram latency;
        std::map<std::int64_t, std::int64_t> countsByStatus;
    };

    struct Stalls {
        std::int64_t count = 0;
        Nanoseconds time{};
    };

    template <typename Entry>
    using ByName = std::map<std::string, Entry, std::less<>>;

    explicit Meters(Vm& vm);
    ~Meters() override;

    [[nodiscard]] Nanoseconds idleTime() const;
    [[nodiscard]] Nanoseconds busyTime() const;
    [[nodiscard]] const ByName<Histogram>& pausesByKind() const { return pauses_; }

    /// Their number and the length of their names are bounded, and each name is UTF-8.
    [[nodiscard]] const ByName<Route>& routes() const { return routes_; }
    [[nodiscard]] const ByName<Stalls>& stallsByCause() const { return stalls_; }

private:
    void hear(const probes::Firing& firing) override;

    const Vm& vm_;
    probes::Hub& hub_;
    Instant startedAt_;
    Nanoseconds idleBefore_;
    ByName<Histogram> pauses_{{"major", {}}, {"minor", {}}};
    ByName<Route> routes_;
    ByName<Stalls> stalls_;
    std::shared_ptr<const void> company_;  ///< It starts the meters of the other isolates.
};

}  // namespace spyglass::observe
