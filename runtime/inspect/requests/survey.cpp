#include "runtime/inspect/requests/survey.h"

#include <algorithm>

#include "vm/vm.h"

namespace spyglass::model {
namespace {

constexpr std::int64_t kMostPeriods = 4096;
constexpr std::size_t kMostSampledSteps = 50'000;

}  // namespace

Nanoseconds Survey::Tally::p95() const {
    std::vector<Nanoseconds> times(samples.items().size());
    std::ranges::transform(samples.items(), times.begin(), &Sample::response);
    const auto rank = times.begin() + (std::ssize(times) * 95 - 1) / 100;
    std::ranges::nth_element(times, rank);
    return *rank;
}

Survey::Survey(Vm& vm)
    : start(vm.clock.now()), idleBefore(vm.idleTime), olderCount_(vm.scheduler.processes().size()) {
    vm.scheduler.timeWakes();
}

bool Survey::begin(ProcessTable& processes, Batch& batch) {
    while (begunCount_ < olderCount_) {
        const Process* each = processes.livingAt(begunCount_++);
        if (each != nullptr && !each->helpsRequests) {
            const ProcessTimes times = each->timesAt(std::max(start, each->since));
            if (times.running >= std::chrono::microseconds(100)) {
                accountsBefore_[each->tableIndex] = {each->pid,
                                                     {times.running, times.ready, times.switches}};
            }
        }
        if (batch.isOverAfter(1)) return false;
    }
    return true;
}

/// Nothing is known of a process that begin() has yet to come to.
Survey::Account Survey::gainOf(const Process& process, Instant now) const {
    if (process.tableIndex >= begunCount_ && process.tableIndex < olderCount_) return {};
    const auto* known = accountsBefore_.find(process.tableIndex);
    const Account before =
        known != nullptr && known->first == process.pid ? known->second : Account();
    const ProcessTimes times = process.timesAt(now);
    return {times.running - before.running, times.ready - before.ready,
            times.switches - before.switches};
}

void Survey::noteArrival(OperationId operation, bool isExternal, Instant time) {
    Tally& tally = operations[operation];
    tally.arrivals += 1;
    if (!isExternal) return;
    tally.externalArrivals += 1;
    const Nanoseconds age = std::max(time - start, Nanoseconds());
    while (age >= period * kMostPeriods) {
        doublePeriod();
    }
    const auto index = static_cast<std::size_t>(age / period);
    if (index >= tally.externalByPeriod.size()) tally.externalByPeriod.resize(index + 1);
    tally.externalByPeriod[index] += 1;
}

void Survey::doublePeriod() {
    period *= 2;
    for (auto& [id, tally] : operations) {
        std::vector<std::int64_t>& counts = tally.externalByPeriod;
        for (std::size_t index = 1; index < counts.size(); ++index) {
            counts[index / 2] += std::exchange(counts[index], 0);
        }
        counts.resize((counts.size() + 1) / 2);
    }
}

void Survey::noteServed(const RequestRecord& request) {
    Tally& tally = operations[request.operation];
    tally.served += 1;
    tally.response += request.response();
    tally.queued += request.queued;
    tally.demand += request.demand;
    Sample* sample = tally.samples.offer(random_);
    if (sample == nullptr) return;
    tally.sampledSteps += request.steps.size() - sample->steps.size();
    *sample = {request.response(), request.steps};
    while (tally.sampledSteps > kMostSampledSteps) {
        tally.sampledSteps -= tally.samples.shrink(random_).steps.size();
    }
}

}  // namespace spyglass::model
