#include "runtime/inspect/observe/service_snapshots.h"

#include <algorithm>
#include <set>
#include <span>

#include "probes/model/file/model_file.h"
#include "probes/support/report_text.h"
#include "runtime/inspect/attach/process_reports.h"
#include "runtime/inspect/requests/ledger.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

using model::OperationEntry;
using model::RecordedStep;
using model::RequestRecord;
using model::ServiceEntry;
using model::ServiceRegistry;

constexpr std::size_t kMostOperationsShown = 50;
constexpr std::size_t kMostStepsShown = 40;

std::string labelOf(std::string_view name, std::string_view value) {
    return Exposition::label(name, probes::printable(value));
}

struct PoolGauge {
    std::string_view name;
    std::string_view help;
    bool needsAdvice;
    double (*read)(const ServiceEntry&);
};

constexpr std::array kPoolGauges{
    PoolGauge{"service_workers", "The size of the pool.", false,
              [](const ServiceEntry& entry) -> double { return entry.workers.value_or(0); }},
    PoolGauge{"service_busy_workers", "Workers that have a request.", false,
              [](const ServiceEntry& entry) { return static_cast<double>(entry.busyWorkers); }},
    PoolGauge{"service_queue_length", "Requests that wait for a worker.", false,
              [](const ServiceEntry& entry) { return static_cast<double>(entry.queueLength); }},
    PoolGauge{"service_wanted_workers", "The size that the controller chose.", true,
              [](const ServiceEntry& entry) { return static_cast<double>(entry.advice->workers); }},
    PoolGauge{"service_wanted_vms", "VMs like this one that its forecast load needs.", true,
              [](const ServiceEntry& entry) { return static_cast<double>(entry.advice->vms); }},
    PoolGauge{"service_load_ratio", "The forecast load, over the most that this VM could take.",
              true, [](const ServiceEntry& entry) { return entry.advice->loadRatio; }},
};

// The registry removes no service or operation, and moves none.

Batched writePools(Exposition& out, const ServiceRegistry& registry) {
    for (const PoolGauge& gauge : kPoolGauges) {
        out.gauge(gauge.name, gauge.help);
        for (const auto& [service, entry] : registry.services()) {
            if (entry.kind == ServiceEntry::Kind::Pool && (!gauge.needsAdvice || entry.advice)) {
                out.add(gauge.read(entry), labelOf("service", service));
            }
            co_yield Exposition::kWorkOfLine;
        }
    }
}

Batched writeOperations(Exposition& out, const ServiceRegistry& registry) {
    std::vector<const OperationEntry*> pooled;
    for (const OperationEntry& each : registry.operations()) {
        if (each.service->kind == ServiceEntry::Kind::Pool) pooled.push_back(&each);
    }
    out.counter("service_requests_total", "Requests to services, by operation and outcome.");
    for (const OperationEntry* each : pooled) {
        const std::string label = labelOf("operation", each->name);
        out.add(each->served, label + R"(,outcome="served")");
        out.add(each->failed, label + R"(,outcome="failed")");
        out.add(each->refused, label + R"(,outcome="refused")");
        co_yield 3 * Exposition::kWorkOfLine;
    }
    out.histogram("service_request_duration_seconds",
                  "Time from joining the queue to the answer, by operation.");
    for (const OperationEntry* each : pooled) {
        out.add(each->latency, labelOf("operation", each->name));
        co_yield Exposition::kWorkOfHistogram;
    }
}

json::Text stepAsJson(const RecordedStep& step, const ServiceRegistry& registry) {
    using enum model::Step::Kind;
    std::string target;
    if (step.kind == Call || step.kind == Cast) target = registry.at(step.callee).name;
    if (step.kind == Lock || step.kind == Unlock) target = registry.knownLock(step.lock).place;
    return json::object({{"kind", model::kStepNames[static_cast<std::size_t>(step.kind)]},
                         {"target", target},
                         {"ns", step.time},
                         {"awaited_ns", step.awaited}});
}

json::Text requestAsJson(const RequestRecord& request, const ServiceRegistry& registry,
                         Instant now) {
    const auto steps =
        std::span(request.steps).first(std::min(request.steps.size(), kMostStepsShown));
    const auto write = [&](const RecordedStep& step) { return stepAsJson(step, registry); };
    return json::object({{"trace", request.context.id()},
                         {"age_ns", now - request.arrival},
                         {"status", request.status},
                         {"response_ns", request.response()},
                         {"queued_ns", request.queued},
                         {"running_ns", request.running},
                         {"ready_ns", request.ready},
                         {"blocked_ns", request.blocked},
                         {"collecting_ns", request.collecting},
                         {"step_count", request.steps.size()},
                         {"steps", json::list(steps, write)}});
}

std::string operationAsJson(const OperationEntry& operation, const ServiceRegistry& registry,
                            Instant now) {
    const auto write = [&](const RequestRecord* request) {
        return requestAsJson(*request, registry, now);
    };
    return json::object({{"operation", operation.name},
                         {"requests", json::list(operation.slowest.all(), write)}})
        .bytes;
}

/// The slowest first.
std::vector<std::pair<Nanoseconds, const OperationEntry*>> slowestOperationsOf(
    const ServiceRegistry& registry) {
    std::vector<std::pair<Nanoseconds, const OperationEntry*>> operations;
    for (const OperationEntry& each : registry.operations()) {
        if (const auto all = each.slowest.all(); !all.empty()) {
            operations.emplace_back(all.front()->response(), &each);
        }
    }
    std::ranges::sort(operations, std::greater(), [](const auto& each) { return each.first; });
    operations.resize(std::min(operations.size(), kMostOperationsShown));
    return operations;
}

std::string inFlightAsJson(const Process& process, const model::Span& request, Instant now) {
    const Value route = *kernelSlot(process.object, Process::Route);
    return json::object(
               {{"operation", probes::printable(String::accepts(route) ? String(route).utf8()
                                                                       : process.label())},
                {"pid", static_cast<std::int64_t>(process.pid)},
                {"trace", request.context().id()},
                {"age_ns", now - request.arrival()},
                {"state", attach::stateOf(process)},
                {"where", attach::whereIs(process)}})
        .bytes;
}

Batched listInFlight(Vm& vm, const model::Ledger& ledger, std::vector<std::string>& rows) {
    ProcessTable& processes = vm.scheduler.processes();
    std::set<std::pair<Instant, std::size_t>> oldest;
    const auto requestAt = [&](std::size_t index) {
        const Process* each = processes.livingAt(index);
        return each == nullptr ? nullptr : ledger.requestOf(*each);
    };
    for (std::size_t index = 0, end = processes.size(); index < end; ++index) {
        if (const model::Span* request = requestAt(index))
            oldest.emplace(request->arrival(), index);
        if (oldest.size() > kMostOperationsShown) oldest.erase(std::prev(oldest.end()));
        co_yield 2;
    }
    for (const auto& each : oldest) {
        if (const model::Span* request = requestAt(each.second))
            rows.push_back(inFlightAsJson(processes.at(each.second), *request, vm.clock.now()));
        co_yield Exposition::kWorkOfHistogram;
    }
}

std::string totalsAsJson(const OperationEntry& each) {
    return json::object({{"operation", each.name},
                         {"served", each.served + each.failed},
                         {"running_ns", each.running},
                         {"response_ns", each.response}})
        .bytes;
}

std::string serviceAsJson(const std::string& name, const ServiceEntry& entry) {
    return json::object({{"name", name},
                         {"workers", entry.workers.value_or(0)},
                         {"busy", entry.busyWorkers},
                         {"queue", entry.queueLength},
                         {"queue_limit", entry.queueLimit}})
        .bytes;
}

}  // namespace

Batched writeServices(Exposition& out, const Vm& vm) {
    const model::Ledger* ledger = vm.findExtension<model::Ledger>();
    if (ledger == nullptr) co_return;
    co_yield writePools(out, ledger->registry());
    co_yield writeOperations(out, ledger->registry());
}

Batched RequestRows::take(Vm& vm) {
    const model::Ledger* ledger = vm.findExtension<model::Ledger>();
    if (ledger == nullptr) co_return;
    const ServiceRegistry& registry = ledger->registry();
    for (const auto& each : slowestOperationsOf(registry)) {
        slowest.push_back(operationAsJson(*each.second, registry, vm.clock.now()));
        co_yield slowest.back().size() / 4;
    }
    // NOLINTNEXTLINE(modernize-loop-convert): it may grow during a pause.
    for (std::size_t index = 0; index < registry.operations().size(); ++index) {
        const OperationEntry& each = registry.operations()[index];
        if (each.served + each.failed > 0) operations.push_back(totalsAsJson(each));
        co_yield 4 * Exposition::kWorkOfLine;
    }
    for (const auto& each : registry.services()) {
        if (each.second.kind == ServiceEntry::Kind::Pool)
            services.push_back(serviceAsJson(each.first, each.second));
        co_yield 4 * Exposition::kWorkOfLine;
    }
    co_yield listInFlight(vm, *ledger, inFlight);
}

void RequestRows::add(const RequestRows& other) {
    for (const auto table : {&RequestRows::slowest, &RequestRows::operations,
                             &RequestRows::services, &RequestRows::inFlight}) {
        std::ranges::copy(other.*table, std::back_inserter(this->*table));
    }
}

}  // namespace spyglass::observe
