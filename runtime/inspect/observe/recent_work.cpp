#include "runtime/inspect/observe/recent_work.h"

#include "probes/events/selection.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

constexpr auto kShortestWindow = std::chrono::milliseconds(400);
constexpr std::size_t kMostEndedNames = 32;
constexpr std::size_t kLongestEndedName = 200;

/// With more in one window nobody can be looking, and the rest count as the scheduler's.
constexpr std::size_t kMostEnded = 5'000'000;

}  // namespace

RecentWork::RecentWork(Vm& vm) : vm_(vm), since_(vm.clock.now()), idleBefore_(vm.idleTime) {
    vm_.probes.subscribe(*this, probes::setOf({probes::Event::ProcessExit}));
}

RecentWork::~RecentWork() {
    vm_.probes.unsubscribe(*this);
}

Batched RecentWork::advance() {
    const Instant now = vm_.clock.now();
    if (last_.length > Nanoseconds(0) && now - since_ < kShortestWindow) co_return;
    const Nanoseconds length = now - std::exchange(since_, now);
    last_ = {length,
             length - (vm_.idleTime - std::exchange(idleBefore_, vm_.idleTime)),
             {},
             std::exchange(ended_, {})};
    endedCount_ = 0;
    ProcessTable& processes = vm_.scheduler.processes();
    for (std::size_t index = 0, end = processes.size(); index < end; ++index) {
        if (const Process* each = processes.livingAt(index)) {
            const Nanoseconds running = each->timesAt(std::max(now, each->since)).running;
            const Nanoseconds recent = running - usageOf(*each).before;
            usages_[index] = {each->pid, running, recent};
            last_.living += recent;
        }
        co_yield 2;
    }
}

Nanoseconds RecentWork::of(const Process& process) const {
    return usageOf(process).recent;
}

RecentWork::Usage RecentWork::usageOf(const Process& process) const {
    const Usage* known = usages_.find(process.tableIndex);
    return known != nullptr && known->pid == process.pid ? *known : Usage();
}

void RecentWork::hear(const probes::Firing& exit) try {
    const Process* process = vm_.scheduler.current();
    if (++endedCount_ > kMostEnded || process == nullptr || process->pid != Pid{exit.integer(0)})
        return;
    std::string name = process->label();
    if (name.size() > kLongestEndedName ||
        (ended_.size() >= kMostEndedNames && !ended_.contains(name)))
        name = "(other names)";
    Ended& group = ended_[name];
    group.count += 1;
    group.running += Nanoseconds(exit.integer(2)) - usageOf(*process).before;
} catch (const std::bad_alloc&) {
    return;  // Its time then counts as the scheduler's.
}

}  // namespace spyglass::observe
