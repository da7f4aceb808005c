#include "runtime/inspect/observe/snapshots.h"

#include <fmt/core.h>

#include "runtime/inspect/observe/exposition.h"
#include "runtime/inspect/observe/meters.h"
#include "runtime/inspect/observe/overview.h"
#include "runtime/inspect/observe/service_snapshots.h"
#include "runtime/isolates/visits.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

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

}  // namespace

Batched takeSnapshot(Vm& vm, View view, std::string& text) {
    return view.isMetrics() ? writeMetrics(vm, text) : writeOverview(vm, std::move(view), text);
}

}  // namespace spyglass::observe
