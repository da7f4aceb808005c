#include "runtime/inspect/observe/meters.h"

#include "probes/support/report_text.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

using probes::Event;

constexpr std::size_t kMostRoutes = 256;
constexpr std::size_t kLongestRoute = 256;
constexpr std::int64_t kHighestStatus = 599;

}  // namespace

Meters::Meters(Vm& vm)
    : vm_(vm), hub_(vm.probes), startedAt_(vm.clock.now()), idleBefore_(vm.idleTime) {
    hub_.subscribe(*this, probes::EventSet()
                              .set(static_cast<std::size_t>(Event::GcDone))
                              .set(static_cast<std::size_t>(Event::RequestDone)));
}

Meters::~Meters() {
    hub_.unsubscribe(*this);
}

Nanoseconds Meters::idleTime() const {
    return vm_.idleTime - idleBefore_;
}

Nanoseconds Meters::busyTime() const {
    return vm_.clock.now() - startedAt_ - idleTime();
}

void Meters::hear(const probes::Firing& firing) {
    if (firing.event == Event::GcDone) {
        pauses_[std::string(firing.string(1))].add(Nanoseconds(firing.integer(3)));
        return;
    }
    // A route is a method and a path. A service's operation has no space, and the ledger counts it.
    const std::string_view name = firing.string(2);
    if (!name.empty() && name.find(' ') == std::string_view::npos) return;
    Route& route = routeNamed(name);
    route.countsByStatus[std::clamp<std::int64_t>(firing.integer(3), 0, kHighestStatus)] += 1;
    route.latency.add(Nanoseconds(firing.integer(4)));
}

Meters::Route& Meters::routeNamed(std::string_view name) {
    if (name.empty()) name = "(unmatched)";
    if (const auto known = routes_.find(name); known != routes_.end()) return known->second;
    const bool fits =
        routes_.size() < kMostRoutes && name.size() <= kLongestRoute && probes::isUtf8(name);
    return routes_[std::string(fits ? name : "(other)")];
}

}  // namespace spyglass::observe
