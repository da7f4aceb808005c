#include "vm/profiler/recording.h"

#include <algorithm>
#include <cmath>

namespace spyglass {
namespace {

using probes::StackId;

/// Only this many living processes, the busiest, get a row each. The rest are grouped by name.
constexpr std::size_t kMostLivingRows = 100;

/// What it costs to look up a name, in the units of a Batch.
constexpr std::size_t kWorkOfName = 16;

using probes::addTimes;

/// The half-width of a 95% interval at its widest, which is around a share of one half.
double marginOfError(double sumOfSquares, double total) {
    constexpr double kDeviations = 1.96;
    return total > 0 ? kDeviations * 0.5 * std::sqrt(sumOfSquares) / total : 0;
}

Instant birthOf(const Process& process) {
    return process.since - (process.times.running + process.times.ready + process.times.blocked);
}

auto rankOf(Nanoseconds running, std::int64_t pid) {
    return std::pair(-running, pid);
}

}  // namespace

Recording::Recording(const ProfileRequest& request, GuestStacks& stacks, Instant now)
    : request_(request), stacks_(stacks), start_(now) {
    profile_.mode = request.mode;
}

bool Recording::begin(ProcessTable& processes, Batch& batch) {
    while (isBeginning_ && begunCount_ < processes.size()) {
        const Process* each = processes.livingAt(begunCount_++);
        if (each != nullptr && covers(each->pid)) accountOf(*each);
        const bool marksCalls = each != nullptr && request_.mode == probes::ProfileMode::Calls;
        if (batch.isOverAfter(marksCalls ? 2 + (each->stack.capacityBytes() / 64) : 2))
            return false;
    }
    isBeginning_ = false;
    return true;
}

Recording::Part& Recording::part() {
    if (parts_.empty() || parts_.back().tree.get() != &stacks_.tree()) {
        parts_.push_back({stacks_.shareTree()});
    }
    return parts_.back();
}

Recording::Account& Recording::accountOf(const Process& process) {
    Account& account = accounts_[process.tableIndex];
    if (account.pid != process.pid) {
        account = {process.pid};
        if (isBeginning_ && birthOf(process) <= start_) open(account, process);
    }
    return account;
}

/// It has not run since the beginning. If it has changed its state, its wait until then is lost.
void Recording::open(Account& account, const Process& process) const {
    account.settled = process.timesAt(std::max(start_, process.since));
    if (process.state == ProcessState::Running && process.since > start_) {
        account.settled.switches -= 1;
    }
    if (request_.mode != probes::ProfileMode::Calls || account.settled.switches == 0) return;
    // A loop may jump back to the first instruction of a call that began before the recording.
    for (const Activation call : process.stack.top()) {
        call.set(Activation::Counted);
    }
}

void Recording::charge(StackId stack, probes::Weight weight, Precision precision) {
    part().weights[static_cast<std::size_t>(stack)] += weight;

    const auto amount = static_cast<double>(weight.amount);
    total_ += amount;
    if (precision == Precision::Exact) return;
    sampled_ += weight;
    sumOfSquares_ +=
        amount * amount / static_cast<double>(std::max(weight.tallies, std::int64_t{1}));
}

void Recording::noteSpent(StackId stack, Instant end, std::int64_t amount) {
    if (takes(probes::ProfileMode::Cpu))
        part().timeline.spend(stack, end - start_ - Nanoseconds(amount), end - start_);
}

void Recording::noteAt(StackId stack, Instant time, std::int64_t amount) {
    part().timeline.add(stack, time - start_, amount);
}

void Recording::mark(probes::Marks::Kind kind, Instant time, const probes::Marks& one) {
    if (takes(probes::ProfileMode::Cpu) || takes(probes::ProfileMode::Alloc))
        part().timeline.mark(kind, time - start_, one);
}

void Recording::takeBack(StackId stack, probes::Weight weight, Instant time) {
    const probes::Weight had = part().weights[static_cast<std::size_t>(stack)];
    const probes::Weight change{-std::min(had.tallies, weight.tallies),
                                -std::min(had.amount, weight.amount)};
    charge(stack, change, Precision::Exact);
    noteAt(stack, time, change.amount);
}

ProcessTimes Recording::settle(const Process& process, Instant now) {
    Account& account = accountOf(process);
    if (account.isClosed || (end_ && birthOf(process) > *end_)) return {};
    if (end_) now = std::max(*end_, process.since);
    const ProcessTimes after = process.timesAt(now);
    const ProcessTimes before = std::exchange(account.settled, after);
    ProcessTimes gain{after.running - before.running, after.ready - before.ready,
                      after.blocked - before.blocked, after.switches - before.switches};
    if (end_ && now > *end_) {
        // It has only waited since the end.
        const Nanoseconds blocked = std::min(gain.blocked, now - *end_);
        gain.blocked -= blocked;
        gain.ready -= std::min(gain.ready, now - *end_ - blocked);
        if (process.state == ProcessState::Running && gain.switches > 0) gain.switches -= 1;
    }
    if (isOnTimedRoute(process)) {
        addTimes(routeRowOf(process), gain);
    } else {
        addTimes(account.own, gain);
    }
    if (end_) close(account, process);
    return gain;
}

void Recording::close(Account& account, const Process& process) {
    account.isClosed = true;
    if (isOnTimedRoute(process)) routeRowOf(process).count += 1;
    const auto rank = [](const LivingRow& row) {
        return rankOf(row.times.running, *row.times.pid);
    };
    const auto pid = static_cast<std::int64_t>(process.pid);
    if (living_.size() == kMostLivingRows) {
        if (rankOf(account.own.running, pid) > rank(living_.front())) {
            return addToGroup(process, account.own);
        }
        std::ranges::pop_heap(living_, {}, rank);
        probes::ProcessTimes& group = rowsByName_[{false, living_.back().group}];
        group.count += 1;
        addTimes(group, living_.back().times);
        living_.pop_back();
    }
    // GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    probes::ProcessTimes times{process.label(), pid, 1};
    LivingRow row{std::move(times), stacks_.tree().infoOf(stacks_.nameOf(process)).name};
    addTimes(row.times, account.own);
    living_.push_back(std::move(row));
    std::ranges::push_heap(living_, {}, rank);
}

probes::ProcessTimes& Recording::routeRowOf(const Process& process) {
    return part().routeRows[stacks_.tree().frameOf(stacks_.rootOf(process))];
}

void Recording::addToGroup(const Process& process, const ProcessTimes& times) {
    probes::ProcessTimes& row = part().processRows[stacks_.nameOf(process)];
    row.count += 1;
    addTimes(row, times);
}

void Recording::noteRouteDone(const Process& process) {
    if (!end_) routeRowOf(process).count += 1;
}

void Recording::noteExit(const Process& process) {
    if (end_) return;
    if (isOnTimedRoute(process)) noteRouteDone(process);
    addToGroup(process, accountOf(process).own);
}

void Recording::noteCollection(CollectionKind kind, Nanoseconds pause) {
    if (end_) return;
    probes::Collections& tally = kind == CollectionKind::Minor ? profile_.minor : profile_.major;
    tally.count += 1;
    tally.total += pause;
    tally.longest = std::max(tally.longest, pause);
}

Batched Recording::copyRowsOf(const Part& part, bool areRoutes) {
    for (const auto& [frame, row] : areRoutes ? part.routeRows : part.processRows) {
        probes::ProcessTimes& sum = rowsByName_[{areRoutes, part.tree->infoOf(frame).name}];
        sum.count += row.count;
        addTimes(sum, row);
        co_yield kWorkOfName;
    }
}

/// The shared tree may grow meanwhile, which changes none of the stacks that it has.
Batched Recording::copyStacksOf(const Part& part) {
    struct Copy {
        StackId stack = StackId::Root;
        bool isUsed = false;
        bool isFolded = false;
    };
    const probes::StackTree& shared = *part.tree;
    const std::size_t count = std::min(shared.size(), part.weights.size());
    const auto weightAt = [&](std::size_t index) {
        const probes::Weight* weight = part.weights.find(index);
        return weight == nullptr ? probes::Weight() : *weight;
    };
    const auto parentOf = [&](std::size_t index) {
        return static_cast<std::size_t>(shared.parentOf(static_cast<StackId>(index)));
    };
    PagedTable<Copy> copies;
    for (std::size_t index = count; index-- > 1;) {
        if (weightAt(index).amount != 0 || weightAt(index).tallies != 0)
            copies[index].isUsed = true;
        if (copies[index].isUsed) copies[parentOf(index)].isUsed = true;
        co_yield 1;
    }
    std::vector<std::optional<probes::FrameId>> frames(shared.frameCount());
    const auto copy = [&](std::size_t index) {
        const auto stack = static_cast<StackId>(index);
        const Copy parent = copies[parentOf(index)];
        auto& frame = frames[static_cast<std::size_t>(shared.frameOf(stack))];
        const std::size_t work = frame ? 4 : kWorkOfName;
        if (!frame) frame = profile_.stacks.internFrame(shared.topOf(stack));
        copies[index].stack = profile_.stacks.push(parent.stack, *frame, shared.lineOf(stack));
        copies[index].isFolded = parent.isFolded || shared.topOf(stack).name == probes::kRareFrame;
        profile_.add(copies[index].stack, weightAt(index));
        if (copies[index].isFolded) folded_ += static_cast<double>(weightAt(index).amount);
        return work;
    };
    for (std::size_t index = 1; index < count; ++index) {
        const std::size_t work = copies[index].isUsed ? copy(index) : 1;
        co_yield work;
    }
    for (const probes::TimeSlice& each : part.timeline.slices()) {
        auto& cells = profile_.timeline.emplace_back(each).cells;
        for (probes::TimeSlice::Cell& cell : cells) {
            cell.stack = copies[static_cast<std::size_t>(cell.stack)].stack;
        }
        co_yield kWorkOfName + cells.size();
    }
}

Batched Recording::finish() {
    // Room is made at once, since growing would copy megabytes. What is not used is never touched.
    std::size_t mostStacks = 1;
    for (const Part& each : parts_) {
        mostStacks += std::min(each.tree->size(), each.weights.size());
    }
    profile_.stacks.reserve(mostStacks);
    profile_.weights.reserve(mostStacks);
    for (const Part& each : parts_) {
        co_yield copyStacksOf(each);
        co_yield copyRowsOf(each, false);
        co_yield copyRowsOf(each, true);
    }
    std::ranges::sort(living_, {}, [](const LivingRow& row) {
        return rankOf(row.times.running, *row.times.pid);
    });
    profile_.processes.reserve(living_.size() + rowsByName_.size());
    for (LivingRow& row : living_) {
        profile_.processes.push_back(std::move(row.times));
    }
    while (!rowsByName_.empty()) {
        auto entry = rowsByName_.extract(rowsByName_.begin());
        std::tie(entry.mapped().isRoute, entry.mapped().name) = entry.key();
        profile_.processes.push_back(std::move(entry.mapped()));
        co_yield 4;
    }
    profile_.elapsed = end_.value() - start_;
    if (sampled_.tallies > 0) profile_.period = sampled_.amount / sampled_.tallies;
    profile_.marginOfError = marginOfError(sumOfSquares_, total_);
    profile_.foldedShare = total_ > 0 ? folded_ / total_ : 0;
}

bool Recording::release(Batch& batch) {
    while (accounts_.dropLastPage()) {
        if (batch.isOverAfter(kWorkOfName)) return false;
    }
    for (; !parts_.empty(); parts_.pop_back()) {
        while (parts_.back().weights.dropLastPage()) {
            if (batch.isOverAfter(kWorkOfName)) return false;
        }
    }
    return true;
}

}  // namespace spyglass
