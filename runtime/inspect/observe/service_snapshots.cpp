#include "runtime/inspect/observe/service_snapshots.h"

#include <algorithm>
#include <span>

#include "probes/model/file/model_file.h"
#include "probes/support/report_text.h"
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

void writePools(Exposition& out, const ServiceRegistry& registry) {
    const auto gauge = [&](std::string_view name, std::string_view help, bool needsAdvice,
                           auto read) {
        out.gauge(name, help);
        for (const auto& [service, entry] : registry.services()) {
            if (entry.kind != ServiceEntry::Kind::Pool || (needsAdvice && !entry.advice)) continue;
            out.add(read(entry), labelOf("service", service));
        }
    };
    gauge("service_workers", "The size of the pool.", false,
          [](const ServiceEntry& entry) { return entry.workers.value_or(0); });
    gauge("service_busy_workers", "Workers that have a request.", false,
          [](const ServiceEntry& entry) { return entry.busyWorkers; });
    gauge("service_queue_length", "Requests that wait for a worker.", false,
          [](const ServiceEntry& entry) { return entry.queueLength; });
    gauge("service_wanted_workers", "The size that the controller chose.", true,
          [](const ServiceEntry& entry) { return entry.advice->workers; });
    gauge("service_wanted_vms", "VMs like this one that its forecast load needs.", true,
          [](const ServiceEntry& entry) { return entry.advice->vms; });
    gauge("service_load_ratio", "The forecast load, over the most that this VM could take.", true,
          [](const ServiceEntry& entry) { return entry.advice->loadRatio; });
}

void writeOperations(Exposition& out, const ServiceRegistry& registry) {
    const auto isPooled = [](const OperationEntry& each) {
        return each.service->kind == ServiceEntry::Kind::Pool;
    };
    out.counter("service_requests_total", "Requests to services, by operation and outcome.");
    for (const OperationEntry& each : registry.operations()) {
        if (!isPooled(each)) continue;
        const std::string label = labelOf("operation", each.name);
        out.add(each.served, label + R"(,outcome="served")");
        out.add(each.failed, label + R"(,outcome="failed")");
        out.add(each.refused, label + R"(,outcome="refused")");
    }
    out.histogram("service_request_duration_seconds",
                  "Time from joining the queue to the answer, by operation.");
    for (const OperationEntry& each : registry.operations()) {
        if (isPooled(each)) out.add(each.latency, labelOf("operation", each.name));
    }
}

json::Text stepAsJson(const RecordedStep& step, const ServiceRegistry& registry) {
    using enum model::Step::Kind;
    std::string target;
    if (step.kind == Call || step.kind == Cast) target = registry.at(step.callee).name;
    if (step.kind == Lock || step.kind == Unlock) target = registry.knownLock(step.lock).place;
    return json::object({{"kind", model::kStepNames[static_cast<std::size_t>(step.kind)]},
                         {"target", target},
                         {"ns", step.time}});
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

}  // namespace

void writeServices(Exposition& out, const Vm& vm) {
    const model::Ledger* ledger = vm.findExtension<model::Ledger>();
    if (ledger == nullptr) return;
    writePools(out, ledger->registry());
    writeOperations(out, ledger->registry());
}

json::Text slowestRequestsOf(const Vm& vm) {
    const model::Ledger* ledger = vm.findExtension<model::Ledger>();
    if (ledger == nullptr) return json::verbatim("[]");
    std::vector<std::pair<std::string_view, std::vector<const RequestRecord*>>> operations;
    for (const OperationEntry& each : ledger->registry().operations()) {
        if (auto all = each.slowest.all(); !all.empty()) operations.emplace_back(each.name, all);
    }
    std::ranges::sort(operations, std::greater(),
                      [](const auto& each) { return each.second.front()->response(); });
    operations.resize(std::min(operations.size(), kMostOperationsShown));

    const auto write = [&](const RequestRecord* request) {
        return requestAsJson(*request, ledger->registry(), vm.clock.now());
    };
    return json::list(operations, [&](const auto& each) {
        return json::object(
            {{"operation", each.first}, {"requests", json::list(each.second, write)}});
    });
}

}  // namespace spyglass::observe
