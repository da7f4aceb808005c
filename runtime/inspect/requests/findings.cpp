#include <fmt/core.h>

#include "runtime/inspect/requests/extraction.h"
#include "runtime/inspect/requests/ledger.h"
#include "vm/vm.h"

namespace spyglass::model {
namespace {

/// A process that uses less of the processor than this is part of the overhead.
constexpr double kLeastBackgroundShare = 0.005;
constexpr std::size_t kMostBackgroundProcesses = 32;

bool isBackground(const Findings& findings, Seconds running) {
    return running >= kLeastBackgroundShare * findings.length &&
           findings.background.size() < kMostBackgroundProcesses;
}

void considerAsBackground(Findings& findings, const Survey& survey, const Process& process,
                          Instant now) {
    if (process.helpsRequests) return;
    const Survey::Account gain = survey.gainOf(process, std::max(now, process.since));
    if (!isBackground(findings, gain.running)) return;
    findings.background.push_back(
        {fmt::format("{} {}", process.label(), static_cast<std::int64_t>(process.pid)),
         {.priority = static_cast<int>(process.priority), .isSliced = process.isSliced},
         gain});
}

void copyLocksOf(const Survey::Sample& sample, const ServiceRegistry& registry,
                 Findings& findings) {
    for (const RecordedStep& step : sample.steps) {
        if (step.kind == Step::Kind::Lock && !findings.locks.contains(step.lock)) {
            findings.locks[step.lock] = registry.knownLock(step.lock);
        }
    }
}

}  // namespace

Batched Findings::gather(Vm& vm, std::shared_ptr<const Survey> survey) {
    const ServiceRegistry& registry = vm.extension<Ledger>().registry();
    const Instant now = vm.clock.now();
    length = std::max(now - survey->start, Nanoseconds(1));
    busy = length - (vm.idleTime - survey->idleBefore);
    slice = vm.scheduler.slice();
    sent = survey->sent;
    received = survey->received;
    if (const Survey::RunningTally ended = survey->ended; isBackground(*this, ended.running)) {
        background.push_back({"ended processes", {}, {ended.running, {}, ended.count}});
    }
    for (const auto& [id, tally] : survey->operations) {
        tallies[id] = {tally, survey->period};
        co_yield 4 * tally.samples.items().size() + (tally.sampledSteps / 4);
    }
    for (const auto& [id, tally] : tallies) {
        for (const Survey::Sample& sample : tally.samples.items()) {
            copyLocksOf(sample, registry, *this);
            co_yield 1 + (sample.steps.size() / 4);
        }
    }
    while (operations.size() < registry.operations().size()) {
        const OperationEntry& each = registry.operations()[operations.size()];
        operations.push_back({each.name, *each.service});
        co_yield 4;
    }
    ProcessTable& processes = vm.scheduler.processes();
    for (std::size_t index = 0, end = processes.size(); index < end; ++index) {
        if (const Process* each = processes.livingAt(index)) {
            considerAsBackground(*this, *survey, *each, now);
        }
        co_yield 1;
    }
}

}  // namespace spyglass::model
