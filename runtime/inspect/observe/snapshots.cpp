#include "runtime/inspect/observe/snapshots.h"

#include <fmt/core.h>
#include <unistd.h>

#include "runtime/inspect/attach/process_reports.h"
#include "runtime/inspect/observe/exposition.h"
#include "runtime/inspect/observe/meters.h"
#include "runtime/inspect/observe/service_snapshots.h"
#include "runtime/isolates/visits.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

constexpr std::size_t kMostProcessesShown = 250;

struct ProcessCounts {
    Batched take(ProcessTable& processes) {
        for (std::size_t index = 0, end = processes.size(); index < end; ++index) {
            if (const Process* each = processes.livingAt(index)) {
                byState[attach::stateIndexOf(*each)] += 1;
                ready += each->state == ProcessState::Ready ? 1 : 0;
                mail += each->mailbox.size();
                longestMailbox = std::max(longestMailbox, each->mailbox.size());
            }
            co_yield 1;
        }
    }

    std::array<std::int64_t, attach::kStateNames.size()> byState{};
    std::int64_t ready = 0;
    std::int64_t mail = 0;
    std::int64_t longestMailbox = 0;
};

std::int64_t messageCountOf(const Vm& vm) {
    return static_cast<std::int64_t>(vm.scheduler.lastMessageId());
}

void writeProcesses(Exposition& out, Vm& vm, const Meters& meters, const ProcessCounts& counts) {
    out.gauge("processes", "Live processes, by state.");
    for (std::size_t state = 0; state < counts.byState.size(); ++state) {
        out.add(counts.byState[state], Exposition::label("state", attach::kStateNames[state]));
    }
    out.gauge("run_queue_length", "Processes that wait for their turn to run.").add(counts.ready);
    out.gauge("mailbox_messages", "Messages in all mailboxes.").add(counts.mail);
    out.gauge("longest_mailbox_messages", "Messages in the longest mailbox.")
        .add(counts.longestMailbox);
    out.counter("messages_total", "Messages sent to mailboxes.").add(messageCountOf(vm));
    out.counter("busy_seconds_total", "Time spent running or collecting.").add(meters.busyTime());
    out.counter("idle_seconds_total", "Time with no process to run.").add(meters.idleTime());
}

void writeMemory(Exposition& out, const Vm& vm, const Meters& meters) {
    out.gauge("heap_used_bytes", "Bytes in the heap, garbage included.").add(vm.heap.usedBytes());
    out.gauge("heap_limit_bytes", "The most that the heap may hold.")
        .add(vm.heap.options().maxBytes);
    out.counter("heap_allocated_bytes_total", "Bytes ever allocated in the heap.")
        .add(vm.heap.allocatedBytes());
    out.counter("gc_collections_total", "Garbage collections, by kind.");
    out.add(vm.collector.totals(CollectionKind::Major).count, R"(kind="major")");
    out.add(vm.collector.totals(CollectionKind::Minor).count, R"(kind="minor")");
    out.histogram("gc_pause_seconds", "Pauses for garbage collection, by kind.");
    for (const auto& [kind, pauses] : meters.pausesByKind()) {
        out.add(pauses, Exposition::label("kind", kind));
    }
}

void writeStalls(Exposition& out, const Meters& meters) {
    out.counter("scheduler_stalls_total", "Times that the VM could not switch for 2 ms, by cause.");
    for (const auto& [cause, stalls] : meters.stallsByCause()) {
        out.add(stalls.count, Exposition::label("cause", cause));
    }
    out.counter("scheduler_stall_seconds_total", "Time in those stalls, by cause.");
    for (const auto& [cause, stalls] : meters.stallsByCause()) {
        out.add(std::chrono::duration<double>(stalls.time).count(),
                Exposition::label("cause", cause));
    }
}

/// No route is ever removed, so a pause leaves these loops their places.
Batched writeRequests(Exposition& out, const Meters& meters) {
    out.counter("http_requests_total", "Requests answered, by route and status.");
    for (const auto& [name, route] : meters.routes()) {
        for (const auto& [status, count] : route.countsByStatus) {
            out.add(count,
                    fmt::format(R"({},status="{}")", Exposition::label("route", name), status));
        }
        co_yield Exposition::kWorkOfLine* route.countsByStatus.size();
    }
    out.histogram("http_request_duration_seconds",
                  "Time from a whole request to the end of its response, by route.");
    for (const auto& [name, route] : meters.routes()) {
        out.add(route.latency, Exposition::label("route", name));
        co_yield Exposition::kWorkOfHistogram;
    }
}

Batched writeOwnMetrics(Vm& vm, std::string& text) {
    ProcessCounts counts;
    co_yield counts.take(vm.scheduler.processes());
    const Meters& meters = vm.extension<Meters>();
    Exposition out(isolates::idOf(vm));
    writeProcesses(out, vm, meters, counts);
    writeMemory(out, vm, meters);
    writeStalls(out, meters);
    co_yield writeRequests(out, meters);
    co_yield writeServices(out, vm);
    text = std::move(out).text();
}

Batched writeMetrics(Vm& vm, std::string& text) {
    std::map<isolates::IsolateId, std::string> parts;
    co_yield isolates::gather<std::string>(vm, writeOwnMetrics, parts);
    std::vector<std::string_view> texts;
    texts.reserve(parts.size());
    for (const auto& [id, each] : parts) {
        texts.emplace_back(each);
    }
    text = parts.size() == 1 ? std::move(parts.begin()->second) : Exposition::join(texts);
}

/// What the live page shows above its table. It adds up the isolates.
struct Overview {
    Nanoseconds busy{};
    Nanoseconds idle{};
    Nanoseconds collecting{};
    std::size_t heapBytes = 0;
    std::int64_t messages = 0;
    ProcessCounts counts;
    std::vector<std::string> slowest;
};

Batched takeOverview(Vm& vm, Overview& own) {
    co_yield own.counts.take(vm.scheduler.processes());
    co_yield listSlowestRequests(vm, own.slowest);
    const Meters& meters = vm.extension<Meters>();
    own.busy = meters.busyTime();
    own.idle = meters.idleTime();
    own.collecting = vm.collector.totals(CollectionKind::Minor).time +
                     vm.collector.totals(CollectionKind::Major).time;
    own.heapBytes = vm.heap.usedBytes();
    own.messages = messageCountOf(vm);
}

std::string overviewOf(const std::map<isolates::IsolateId, Overview>& parts,
                       const attach::Listing& table) {
    Overview all;
    for (const auto& [id, each] : parts) {
        all.busy += each.busy;
        all.idle += each.idle;
        all.collecting += each.collecting;
        all.heapBytes += each.heapBytes;
        all.messages += each.messages;
        all.counts.ready += each.counts.ready;
        all.counts.mail += each.counts.mail;
        all.slowest.insert(all.slowest.end(), each.slowest.begin(), each.slowest.end());
    }
    return json::object({{"os_pid", getpid()},
                         {"isolates", parts.size()},
                         {"busy_ns", all.busy},
                         {"idle_ns", all.idle},
                         {"gc_ns", all.collecting},
                         {"heap_bytes", all.heapBytes},
                         {"messages", all.messages},
                         {"ready", all.counts.ready},
                         {"mail", all.counts.mail},
                         {"table", json::verbatim(table.text())},
                         {"slowest", json::enclose('[', all.slowest, ']', json::kCompact)}})
        .bytes;
}

std::string orderOf(View view) {
    if (view == View::ProcessesByCpu) return "cpu";
    return view == View::ProcessesByMailbox ? "mailbox" : "pid";
}

}  // namespace

Batched takeSnapshot(Vm& vm, View view, std::string& text) {
    if (view == View::Metrics) {
        co_yield writeMetrics(vm, text);
        co_return;
    }
    attach::Listing table(attach::Listing::Form::Json);
    const std::string order = orderOf(view);
    co_yield table.take(vm, kMostProcessesShown, order);
    std::map<isolates::IsolateId, Overview> parts;
    co_yield isolates::gather<Overview>(vm, takeOverview, parts);
    text = overviewOf(parts, table);
}

}  // namespace spyglass::observe
