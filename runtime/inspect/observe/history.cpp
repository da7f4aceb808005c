#include "runtime/inspect/observe/history.h"

#include <cmath>
#include <condition_variable>

#include "probes/reports/profile/figures.h"
#include "probes/support/signal_mask.h"
#include "runtime/inspect/observe/meters.h"
#include "runtime/inspect/requests/ledger.h"
#include "runtime/isolates/program_profile.h"
#include "runtime/isolates/visits.h"

namespace spyglass::observe {
namespace {

constexpr auto kKeptTime = std::chrono::seconds(300);
constexpr std::size_t kSecondsInStretch = 10;
constexpr std::int64_t kKeptRate = 100;

/// An extension of each isolate's Vm.
struct LastPoint {
    History::Point totals;
};

Batched takePoint(Vm& vm, History::Point& point) {
    const Meters& meters = vm.extension<Meters>();
    History::Point now{meters.busyTime(), meters.idleTime()};
    for (const auto& [cause, stalls] : meters.stallsByCause()) {
        now.stalled += stalls.time;
    }
    const History::Point last = std::exchange(vm.extension<LastPoint>().totals, now);
    auto* ledger = vm.findExtension<model::Ledger>();
    const auto [count, total, longest] =
        ledger != nullptr ? ledger->takeTraffic() : model::Ledger::Traffic();
    point = {now.busy - last.busy,
             now.idle - last.idle,
             vm.heap.usedBytes(),
             now.stalled - last.stalled,
             count,
             total,
             longest};
    co_return;
}

std::string rowOf(const std::map<isolates::IsolateId, History::Point>& parts) {
    History::Point all;
    for (const auto& [id, each] : parts) {
        all = {all.busy + each.busy,
               all.idle + each.idle,
               all.heapBytes + each.heapBytes,
               all.stalled + each.stalled,
               all.requests + each.requests,
               all.responding + each.responding,
               std::max(all.longestResponse, each.longestResponse)};
    }
    const std::int64_t now =
        probes::wholeMilliseconds(std::chrono::system_clock::now().time_since_epoch());
    return json::list(std::array<json::Text, 8>{now, all.busy, all.idle, all.heapBytes, all.stalled,
                                                all.requests, all.responding, all.longestResponse})
        .bytes;
}

WallTime startOf(const probes::Profile& profile) {
    return profile.startedAt.value_or(WallTime());
}

/// A process or a route has a row in each stretch.
void joinRows(std::vector<probes::ProcessTimes>& rows) {
    std::map<std::tuple<std::string, std::optional<std::int64_t>, bool>, probes::ProcessTimes>
        joined;
    for (const probes::ProcessTimes& each : rows) {
        const auto [place, isNew] = joined.try_emplace({each.name, each.pid, each.isRoute}, each);
        if (isNew) continue;
        probes::ProcessTimes& sum = place->second;
        sum.count += each.pid ? 0 : each.count;
        probes::addTimes(sum, each);
    }
    rows.clear();
    for (auto& [key, row] : joined) {
        rows.push_back(std::move(row));
    }
}

}  // namespace

/// The main isolate's is the only one that ticks, since a point takes what the others have counted.
History::History(Vm& vm) : vm_(vm) {
    vm.extension<Meters>();
    if (vm.clock.isVirtual() || isolates::idOf(vm) != 0) return;
    const io::SignalMask forNewThread(io::allSignals());
    thread_ = std::jthread([this](const std::stop_token& stop) { tickUntilStopped(stop); });
}

void History::keepProfile() {
    keepsProfile_ = true;
    endStretch().finish();
}

json::Text History::points() const {
    return json::list(points_, json::verbatim);
}

void History::tickUntilStopped(const std::stop_token& stop) {
    pthread_setname_np(pthread_self(), "history");
    std::mutex mutex;
    std::condition_variable_any sleeper;
    std::unique_lock lock(mutex);
    while (!sleeper.wait_for(lock, stop, std::chrono::seconds(1),
                             [&] { return stop.stop_requested(); })) {
        try {
            if (!isTicking_.exchange(true)) vm_.post(asChore(tick()));
        } catch (const std::bad_alloc&) {
            isTicking_ = false;
        }
    }
}

/// A second that fails, for want of memory or of an isolate's answer, leaves a gap.
Batched History::tick() {
    try {
        std::map<isolates::IsolateId, Point> parts;
        co_yield isolates::gather<Point>(vm_, takePoint, parts);
        points_.push_back(rowOf(parts));
        if (std::ssize(points_) > kKeptTime.count()) points_.pop_front();
        if (keepsProfile_ && ++tickCount_ % kSecondsInStretch == 0) co_yield endStretch();
    } catch (const std::exception&) {
        isTicking_ = false;
        co_return;
    }
    isTicking_ = false;
}

Batched History::endStretch() {
    const auto ended = std::exchange(
        recording_, isolates::startProfile(vm_, {.rate = kKeptRate, .timesRoutes = false}));
    if (!ended) co_return;
    const auto stretch = std::make_shared<probes::Profile>();
    co_yield isolates::stopProfile(vm_, *ended, *stretch);
    stretches_.push_back(stretch);
    const WallTime oldest = std::chrono::system_clock::now() - kKeptTime;
    std::erase_if(stretches_,
                  [&](const auto& each) { return startOf(*each) + each->elapsed < oldest; });
}

Batched History::collect(WallRange range, probes::Profile& profile) {
    if (!keepsProfile_)
        throw std::runtime_error("no profile is kept: start the program with --keep-profile");
    if (stretches_.empty() || startOf(*stretches_.back()) + stretches_.back()->elapsed < range.to)
        co_yield endStretch();
    const auto stretches = stretches_;
    double variance = 0;
    for (const auto& each : stretches) {
        if (startOf(*each) > range.to || startOf(*each) + each->elapsed < range.from) continue;
        if (!profile.startedAt) profile.startedAt = startOf(*each);
        co_yield isolates::addProfile(profile, *each, 0);
        joinRows(profile.processes);
        profile.elapsed = startOf(*each) + each->elapsed - startOf(profile);
        profile.period = std::max(profile.period, each->period);
        profile.usedBytes = each->usedBytes;
        variance += std::pow(each->marginOfError * static_cast<double>(each->elapsed.count()), 2);
    }
    if (!profile.startedAt)
        throw std::runtime_error(
            "nothing is kept of that time: the profile is of the last five minutes");
    profile.marginOfError = std::sqrt(variance) /
                            static_cast<double>(std::max<std::int64_t>(profile.elapsed.count(), 1));
}

}  // namespace spyglass::observe
