#include "runtime/inspect/observe/overview.h"

#include <unistd.h>

#include <boost/algorithm/string/predicate.hpp>
#include <numeric>

#include "runtime/inspect/observe/meters.h"
#include "runtime/inspect/observe/recent_work.h"
#include "runtime/inspect/observe/service_snapshots.h"
#include "runtime/isolates/visits.h"

namespace spyglass::observe {
namespace {

constexpr std::size_t kMostProcessesShown = 250;

struct Overview {
    Nanoseconds busy{};
    Nanoseconds idle{};
    Nanoseconds collecting{};
    std::size_t heapBytes = 0;
    std::int64_t messages = 0;
    ProcessCounts counts;
    RecentWork::Window recent;
    RequestRows requests;
};

Batched takeOverview(Vm& vm, Overview& own) {
    co_yield vm.extension<RecentWork>().advance();
    own.recent = vm.extension<RecentWork>().last();
    co_yield own.counts.take(vm.scheduler.processes());
    co_yield own.requests.take(vm);
    const Meters& meters = vm.extension<Meters>();
    own.busy = meters.busyTime();
    own.idle = meters.idleTime();
    own.collecting = vm.collector.totals(CollectionKind::Minor).time +
                     vm.collector.totals(CollectionKind::Major).time;
    own.heapBytes = vm.heap.usedBytes();
    own.messages = static_cast<std::int64_t>(vm.scheduler.lastMessageId());
}

void add(Overview& all, const Overview& part) {
    all.busy += part.busy;
    all.idle += part.idle;
    all.collecting += part.collecting;
    all.heapBytes += part.heapBytes;
    all.messages += part.messages;
    all.counts.ready += part.counts.ready;
    all.counts.mail += part.counts.mail;
    all.recent.length = std::max(all.recent.length, part.recent.length);
    all.recent.busy += part.recent.busy;
    all.recent.living += part.recent.living;
    for (const auto& [name, group] : part.recent.ended) {
        all.recent.ended[name].count += group.count;
        all.recent.ended[name].running += group.running;
    }
    all.requests.add(part.requests);
}

json::Text recentAsJson(const RecentWork::Window& recent) {
    const auto write = [](const auto& each) {
        return json::object({{"name", attach::printable(each.first)},
                             {"count", each.second.count},
                             {"recent_ns", each.second.running}});
    };
    return json::object({{"length_ns", recent.length},
                         {"busy_ns", recent.busy},
                         {"living_ns", recent.living},
                         {"ended", json::list(recent.ended, write)}});
}

/// Names go by their first seven bytes, which the page then sorts whole.
std::int64_t weightOfName(const std::string& name) {
    std::int64_t weight = 0;
    for (std::size_t index = 0; index < sizeof weight - 1; ++index) {
        weight = (weight << 8) +
                 (index < name.size() ? std::tolower(static_cast<unsigned char>(name[index])) : 0);
    }
    return -weight;
}

Nanoseconds recentWorkOf(Vm& vm, const Process& process) {
    const auto* work = vm.findExtension<RecentWork>();
    return work != nullptr ? work->of(process) : Nanoseconds(0);
}

std::int64_t weightOf(std::string_view order, Vm& vm, const Process& process) {
    if (order == "now") return recentWorkOf(vm, process).count();
    if (order == "cpu") return process.timesAt(vm.clock.now()).running.count();
    if (order == "mailbox") return process.mailbox.size();
    if (order == "priority") return static_cast<std::int64_t>(process.priority);
    if (order == "pid") return -static_cast<std::int64_t>(process.pid);
    return weightOfName(order == "name" ? process.label() : std::string(attach::stateOf(process)));
}

bool passes(const Process& process, const std::string& filter) {
    const auto matches = [&](const std::string& text) {
        return boost::algorithm::icontains(text, filter);
    };
    return matches(process.label()) || matches(std::string(attach::stateOf(process))) ||
           std::ranges::any_of(attach::stackOf(process), matches);
}

attach::Choice choiceFor(const View& view) {
    constexpr std::size_t kWorkOfFilter = 64;
    const bool isReversed = view.order.starts_with('-');
    const auto weigh = [isReversed, order = view.order.substr(isReversed ? 1 : 0),
                        filter = view.filter](Vm& vm, const Process& each) {
        const std::int64_t weight = weightOf(order, vm, each);
        return filter.empty() || passes(each, filter) ? std::optional(isReversed ? -weight : weight)
                                                      : std::nullopt;
    };
    return {weigh, recentWorkOf, view.filter.empty() ? 1 : kWorkOfFilter};
}

}  // namespace

Batched writeOverview(Vm& vm, View view, std::string& text) {
    std::map<isolates::IsolateId, Overview> parts;
    co_yield isolates::gather<Overview>(vm, takeOverview, parts);
    attach::Listing table(attach::Listing::Form::Json);
    Batched listing = table.take(vm, kMostProcessesShown, choiceFor(view));
    co_yield std::move(listing);
    Overview all;
    std::int64_t processCount = 0;
    for (const auto& [id, each] : parts) {
        add(all, each);
        processCount += std::reduce(each.counts.byState.begin(), each.counts.byState.end());
    }
    const History* history = vm.findExtension<History>();
    const auto list = [](const std::vector<std::string>& rows) {
        return json::enclose('[', rows, ']', json::kCompact);
    };
    text =
        json::object({{"os_pid", getpid()},
                      {"isolates", parts.size()},
                      {"busy_ns", all.busy},
                      {"idle_ns", all.idle},
                      {"gc_ns", all.collecting},
                      {"heap_bytes", all.heapBytes},
                      {"messages", all.messages},
                      {"processes", processCount},
                      {"ready", all.counts.ready},
                      {"mail", all.counts.mail},
                      {"recent", recentAsJson(all.recent)},
                      {"table", json::verbatim(table.text())},
                      {"slowest", list(all.requests.slowest)},
                      {"operations", list(all.requests.operations)},
                      {"services", list(all.requests.services)},
                      {"in_flight", list(all.requests.inFlight)},
                      {"keeps_profile", history != nullptr && history->keepsProfile()},
                      {"history", history != nullptr ? history->points() : json::verbatim("[]")}})
            .bytes;
}

}  // namespace spyglass::observe
