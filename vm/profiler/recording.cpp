#include "vm/profiler/recording.h"

#include <algorithm>
#include <cmath>

namespace spyglass {
namespace {

using probes::StackId;

/// Only this many living processes, the busiest, get a row each. The rest are grouped by name.
constexpr std::size_t kMostLivingRows = 100;

template <typename Sum, typename Times>
void addTimes(Sum& sum, const Times& times) {
    sum.running += times.running;
    sum.ready += times.ready;
    sum.blocked += times.blocked;
    sum.switches += times.switches;
}

/// The half-width of a 95% interval at its widest, which is around a share of one half.
double marginOfError(double sumOfSquares, double total) {
    constexpr double kDeviations = 1.96;
    return total > 0 ? kDeviations * 0.5 * std::sqrt(sumOfSquares) / total : 0;
}

}  // namespace

Recording::Recording(const ProfileRequest& request, GuestStacks& stacks, ProcessTable& processes,
                     Instant now)
    : request_(request), stacks_(stacks), start_(now) {
    profile_.mode = request.mode;
    processes.forEach([&](const Process& each) { accountOf(each).settled = each.timesAt(now); });
}

Recording::Account& Recording::accountOf(const Process& process) {
    if (process.tableIndex >= accounts_.size()) accounts_.resize(process.tableIndex + 1);
    Account& account = accounts_[process.tableIndex];
    if (account.pid != process.pid) account = {process.pid};
    return account;
}

void Recording::charge(StackId stack, probes::Weight weight, Precision precision) {
    const auto index = static_cast<std::size_t>(stack);
    if (index >= weights_.size()) weights_.resize(stacks_.tree().size());
    weights_[index] += weight;

    const auto amount = static_cast<double>(weight.amount);
    total_ += amount;
    if (precision == Precision::Exact) return;
    sampled_ += weight;
    sumOfSquares_ +=
        amount * amount / static_cast<double>(std::max(weight.tallies, std::int64_t{1}));
}

void Recording::takeBack(StackId stack, probes::Weight weight) {
    const auto index = static_cast<std::size_t>(stack);
    if (index >= weights_.size()) return;
    const probes::Weight had = weights_[index];
    charge(stack, {-std::min(had.tallies, weight.tallies), -std::min(had.amount, weight.amount)},
           Precision::Exact);
}

ProcessTimes Recording::settle(const Process& process, Instant now) {
    Account& account = accountOf(process);
    const ProcessTimes after = process.timesAt(now);
    const ProcessTimes before = std::exchange(account.settled, after);
    const ProcessTimes gain{after.running - before.running, after.ready - before.ready,
                            after.blocked - before.blocked, after.switches - before.switches};
    if (process.isOnRoute()) {
        addTimes(routeRowOf(process), gain);
    } else {
        addTimes(account.own, gain);
    }
    return gain;
}

probes::ProcessTimes& Recording::routeRowOf(const Process& process) {
    return routeRows_[stacks_.tree().frameOf(stacks_.rootOf(process))];
}

void Recording::noteRouteDone(const Process& process) {
    routeRowOf(process).count += 1;
}

void Recording::noteExit(const Process& process) {
    if (process.isOnRoute()) noteRouteDone(process);
    probes::ProcessTimes& row = processRows_[stacks_.nameOf(process)];
    row.count += 1;
    addTimes(row, accountOf(process).own);
}

void Recording::noteCollection(CollectionKind kind, Nanoseconds pause) {
    probes::Collections& tally = kind == CollectionKind::Minor ? profile_.minor : profile_.major;
    tally.count += 1;
    tally.total += pause;
    tally.longest = std::max(tally.longest, pause);
}

void Recording::copyOut() {
    copyStacksOut();
    for (const bool isRoute : {false, true}) {
        for (const auto& [frame, row] : std::exchange(isRoute ? routeRows_ : processRows_, {})) {
            probes::ProcessTimes& sum = rowsByName_[{isRoute, stacks_.tree().infoOf(frame).name}];
            sum.count += row.count;
            addTimes(sum, row);
        }
    }
}

void Recording::copyStacksOut() {
    const probes::StackTree& shared = stacks_.tree();
    const std::vector<probes::Weight> weights = std::exchange(weights_, {});
    const auto parentOf = [&](std::size_t index) {
        return static_cast<std::size_t>(shared.parentOf(static_cast<StackId>(index)));
    };
    std::vector<bool> isUsed(weights.size());
    for (std::size_t index = weights.size(); index-- > 1;) {
        if (weights[index].amount != 0 || weights[index].tallies != 0) isUsed[index] = true;
        if (isUsed[index]) isUsed[parentOf(index)] = true;
    }
    std::vector<std::optional<probes::FrameId>> frames(shared.frameCount());
    std::vector<StackId> copies(weights.size());
    for (std::size_t index = 1; index < weights.size(); ++index) {
        if (!isUsed[index]) continue;
        const auto stack = static_cast<StackId>(index);
        auto& frame = frames[static_cast<std::size_t>(shared.frameOf(stack))];
        if (!frame) frame = profile_.stacks.internFrame(shared.topOf(stack));
        copies[index] = profile_.stacks.push(copies[parentOf(index)], *frame, shared.lineOf(stack));
        profile_.add(copies[index], weights[index]);
    }
}

void Recording::listLivingProcesses(ProcessTable& processes) {
    std::vector<const Process*> living;
    processes.forEach([&](const Process& each) {
        if (covers(each.pid)) living.push_back(&each);
    });
    const std::size_t count = std::min(living.size(), kMostLivingRows);
    std::ranges::partial_sort(
        living, living.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](const Process* each) { return std::pair(-accountOf(*each).own.running, each->pid); });
    for (const Process* each : std::span(living).first(count)) {
        if (each->isOnRoute()) noteRouteDone(*each);
        probes::ProcessTimes row{each->label(), static_cast<std::int64_t>(each->pid), 1};
        addTimes(row, accountOf(*each).own);
        profile_.processes.push_back(std::move(row));
    }
    for (const Process* each : std::span(living).subspan(count)) {
        noteExit(*each);
    }
}

probes::Profile Recording::finish(ProcessTable& processes, Instant now) && {
    listLivingProcesses(processes);
    copyOut();
    for (auto& [key, row] : rowsByName_) {
        std::tie(row.isRoute, row.name) = key;
        profile_.processes.push_back(std::move(row));
    }
    profile_.elapsed = now - start_;
    if (sampled_.tallies > 0) profile_.period = sampled_.amount / sampled_.tallies;
    profile_.marginOfError = marginOfError(sumOfSquares_, total_);
    return std::move(profile_);
}

}  // namespace spyglass
