#include "probes/model/file/model_file.h"
#include "probes/model/json_text.h"

namespace spyglass::model {
namespace {

using namespace json_text;  // NOLINT(google-build-using-namespace): this file uses little else.

template <typename Kind, std::size_t kCount>
std::string nameOf(Kind kind, const std::array<std::string_view, kCount>& names) {
    return std::string(names[static_cast<std::size_t>(kind)]);
}

template <typename Part, typename Write>
std::string unlessEmpty(const ByName<Part>& parts, const Write& write) {
    return parts.empty() ? "" : objectOf(parts, write);
}

std::string writeDistribution(const Distribution& time) {
    if (time.kind == Distribution::Kind::Constant) return number(time.mean);
    const auto writeTime = [](Milliseconds each) { return number(each); };
    return object({{nameOf(time.kind, kDistributionNames),
                    time.values.empty() ? number(time.mean) : listOf(time.values, writeTime)}});
}

std::string writeStep(const Step& step) {
    return object({{nameOf(step.kind, kStepNames),
                    step.takesTime() ? writeDistribution(step.time) : string(step.target)},
                   {"chance", step.chance < 1 ? number(step.chance) : ""}});
}

std::string writeTrace(const Trace& trace) {
    return listOf(trace, writeStep);
}

std::string writeObserved(const Observed& seen) {
    return object({{"throughput", number(seen.throughput)},
                   {"mean_ms", number(seen.mean)},
                   {"p95_ms", number(seen.p95)}});
}

std::string writeOperation(const Operation& operation) {
    const bool hasOne = operation.traces.size() == 1;
    return object({{"observed", operation.observed ? writeObserved(*operation.observed) : ""},
                   {"steps", hasOne ? writeTrace(operation.traces.front()) : ""},
                   {"traces", hasOne ? "" : listOf(operation.traces, writeTrace)}});
}

std::string writeService(const Service& service) {
    return object({{"hosts", listOf(service.hosts, string)},
                   {"workers", service.workers ? number(*service.workers) : string("unlimited")},
                   {"queue", service.queue ? number(*service.queue) : ""},
                   {"priority", number(service.priority)},
                   {"sliced", service.isSliced ? "" : "false"},
                   {"remote", service.isRemote ? "true" : ""},
                   {"operations", objectOf(service.operations, writeOperation)}});
}

std::string writeHost(const Host& host) {
    const auto seen = host.observedUtilization;
    return object({{"speed", number(host.speed)},
                   {"cost", number(host.cost)},
                   {"slice", host.slice == Host().slice ? "" : number(host.slice)},
                   {"machine", host.machine.empty() ? "" : string(host.machine)},
                   {"observed", seen ? object({{"utilization", number(*seen)}}) : ""}});
}

std::string writeMachine(const Machine& machine) {
    return object({{"cores", number(machine.cores)}});
}

std::string writeLock(const Lock& lock) {
    return object({{"permits", number(lock.permits)}});
}

std::string writeLink(const Link& link) {
    return object({{"latency", number(link.latency)},
                   {"send", number(link.send)},
                   {"receive", number(link.receive)}});
}

std::string writeArrivals(const Arrivals& arrivals) {
    if (arrivals.counts.empty()) return "";
    const auto writeCount = [](std::int64_t count) { return std::to_string(count); };
    return object(
        {{"every", number(arrivals.period)}, {"counts", listOf(arrivals.counts, writeCount)}});
}

std::string writeWorkload(const Workload& workload) {
    const bool isClosed = workload.users > 0;
    return object({{"operation", string(workload.operation)},
                   {"rate", isClosed ? "" : number(workload.rate)},
                   {"users", isClosed ? number(workload.users) : ""},
                   {"think", isClosed ? writeDistribution(workload.think) : ""},
                   {"fixed", workload.isFixed ? "true" : ""},
                   {"arrivals", writeArrivals(workload.arrivals)}});
}

std::string writeRange(const std::optional<Range>& range) {
    return range ? list({number(range->least), number(range->most)}) : "";
}

std::string writeBounds(const Bounds& bounds) {
    return object({{"workers", writeRange(bounds.workers)},
                   {"replicas", writeRange(bounds.replicas)},
                   {"pinned", bounds.isPinned ? "true" : ""}});
}

std::string writeAdaptation(const Adaptation& adaptation) {
    const auto writeObjective = [](Milliseconds p95) { return object({{"p95", number(p95)}}); };
    const auto writeTactic = [](Tactic tactic) { return string(nameOf(tactic, kTacticNames)); };
    return object({{"objectives", unlessEmpty(adaptation.objectives, writeObjective)},
                   {"bounds", unlessEmpty(adaptation.bounds, writeBounds)},
                   {"max_hosts", number(adaptation.mostHosts)},
                   {"tactics", listOf(adaptation.tactics, writeTactic)}});
}

}  // namespace

std::string writeModel(const Model& model) {
    return object({{"version", number(kFileVersion)},
                   {"machines", unlessEmpty(model.machines, writeMachine)},
                   {"hosts", objectOf(model.hosts, writeHost)},
                   {"link", writeLink(model.link)},
                   {"workload", listOf(model.workload, writeWorkload)},
                   {"adaptation", writeAdaptation(model.adaptation)},
                   {"locks", unlessEmpty(model.locks, writeLock)},
                   {"services", objectOf(model.services, writeService)}}) +
           "\n";
}

}  // namespace spyglass::model
