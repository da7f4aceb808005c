#include "runtime/inspect/observe/meters.h"

#include "probes/events/selection.h"
#include "probes/support/report_text.h"
#include "runtime/isolates/visits.h"

namespace spyglass::observe {
namespace {

using probes::Event;

constexpr std::size_t kMostRoutes = 256;
constexpr std::size_t kMostStallCauses = 64;
constexpr std::size_t kLongestName = 256;
constexpr std::int64_t kHighestStatus = 599;

template <typename Entry>
Entry& entryNamed(Meters::ByName<Entry>& entries, std::string_view name, std::size_t most) {
    if (const auto known = entries.find(name); known != entries.end()) return known->second;
    const bool fits = entries.size() < most && name.size() <= kLongestName && probes::isUtf8(name);
    return entries[std::string(fits ? name : "(other)")];
}

class OtherMeters final : public isolates::Companion {
public:
    void join(Vm& vm) override { vm.extension<Meters>(); }
    Batched leave(Vm& /*vm*/) override { return {}; }
};

}  // namespace

Meters::Meters(Vm& vm)
    : vm_(vm), hub_(vm.probes), startedAt_(vm.clock.now()), idleBefore_(vm.idleTime) {
    if (isolates::idOf(vm) == 0)
        company_ = std::make_shared<isolates::Company>(vm, std::make_shared<OtherMeters>());
    hub_.subscribe(*this,
                   probes::setOf({Event::GcDone, Event::RequestDone, Event::SchedulerStall}));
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

void Meters::hear(const probes::Firing& firing) try {
    if (firing.event == Event::GcDone) {
        pauses_[std::string(firing.string(1))].add(Nanoseconds(firing.integer(3)));
        return;
    }
    if (firing.event == Event::SchedulerStall) {
        Stalls& stalls = entryNamed(stalls_, firing.string(1), kMostStallCauses);
        stalls.count += 1;
        stalls.time += Nanoseconds(firing.integer(2));
        return;
    }
    // A route is a method and a path. A service's operation has no space, and the ledger counts it.
    const std::string_view name = firing.string(2);
    if (!name.empty() && name.find(' ') == std::string_view::npos) return;
    Route& route = entryNamed(routes_, name.empty() ? "(unmatched)" : name, kMostRoutes);
    route.countsByStatus[std::clamp<std::int64_t>(firing.integer(3), 0, kHighestStatus)] += 1;
    route.latency.add(Nanoseconds(firing.integer(4)));
} catch (const std::bad_alloc&) {
    return;  // The request goes uncounted, which is better than failing it.
}

}  // namespace spyglass::observe
