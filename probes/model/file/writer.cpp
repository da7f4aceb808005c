#include "probes/model/file/model_file.h"
#include "probes/support/json.h"

namespace spyglass::model {
namespace {

using namespace spyglass::json::readable;  // NOLINT(google-build-using-namespace): used throughout.

template <typename Kind, std::size_t kCount>
std::string nameOf(Kind kind, const std::array<std::string_view, kCount>& names) {
    return std::string(names[static_cast<std::size_t>(kind)]);
}

template <typename Part, typename Write>
Text unlessEmpty(const ByName<Part>& parts, const Write& write) {
    return parts.empty() ? Text() : objectOf(parts, write);
}

Text writeDistribution(const Distribution& time) {
    if (time.kind == Distribution::Kind::Constant) return time.mean;
    return objectOf({{nameOf(time.kind, kDistributionNames),
                      time.values.empty() ? time.mean : listOf(time.values)}});
}

Text writeStep(const Step& step) {
    return objectOf({{nameOf(step.kind, kStepNames),
                      step.takesTime() ? writeDistribution(step.time) : step.target},
                     {"chance", step.chance < 1 ? step.chance : Text()}});
}

Text writeTrace(const Trace& trace) {
    return listOf(trace, writeStep);
}

Text writeObserved(const Observed& seen) {
    return objectOf(
        {{"throughput", seen.throughput}, {"mean_ms", seen.mean}, {"p95_ms", seen.p95}});
}

Text writeOperation(const Operation& operation) {
    const bool hasOne = operation.traces.size() == 1;
    return objectOf({{"observed", operation.observed ? writeObserved(*operation.observed) : Text()},
                     {"steps", hasOne ? writeTrace(operation.traces.front()) : Text()},
                     {"traces", hasOne ? Text() : listOf(operation.traces, writeTrace)}});
}

Text writeService(const Service& service) {
    return objectOf({{"hosts", listOf(service.hosts)},
                     {"workers", service.workers ? *service.workers : Text("unlimited")},
                     {"queue", service.queue ? *service.queue : Text()},
                     {"priority", service.priority},
                     {"sliced", service.isSliced ? Text() : false},
                     {"remote", service.isRemote ? true : Text()},
                     {"operations", objectOf(service.operations, writeOperation)}});
}

Text writeHost(const Host& host) {
    const auto seen = host.observedUtilization;
    return objectOf({{"speed", host.speed},
                     {"cost", host.cost},
                     {"slice", host.slice == Host().slice ? Text() : host.slice},
                     {"machine", host.machine.empty() ? Text() : host.machine},
                     {"observed", seen ? objectOf({{"utilization", *seen}}) : Text()}});
}

Text writeMachine(const Machine& machine) {
    return objectOf({{"cores", machine.cores}});
}

Text writeLock(const Lock& lock) {
    return objectOf({{"permits", lock.permits}});
}

Text writeLink(const Link& link) {
    return objectOf({{"latency", link.latency}, {"send", link.send}, {"receive", link.receive}});
}

Text writeArrivals(const Arrivals& arrivals) {
    if (arrivals.counts.empty()) return {};
    return objectOf({{"every", arrivals.period}, {"counts", listOf(arrivals.counts)}});
}

Text writeWorkload(const Workload& workload) {
    const bool isClosed = workload.users > 0;
    return objectOf({{"operation", workload.operation},
                     {"rate", isClosed ? Text() : workload.rate},
                     {"users", isClosed ? workload.users : Text()},
                     {"think", isClosed ? writeDistribution(workload.think) : Text()},
                     {"fixed", workload.isFixed ? true : Text()},
                     {"arrivals", writeArrivals(workload.arrivals)}});
}

Text writeRange(const std::optional<Range>& range) {
    return range ? listOf(std::array{range->least, range->most}) : Text();
}

Text writeBounds(const Bounds& bounds) {
    return objectOf({{"workers", writeRange(bounds.workers)},
                     {"replicas", writeRange(bounds.replicas)},
                     {"pinned", bounds.isPinned ? true : Text()}});
}

Text writeAdaptation(const Adaptation& adaptation) {
    const auto writeObjective = [](Milliseconds p95) { return objectOf({{"p95", p95}}); };
    const auto writeTactic = [](Tactic tactic) { return nameOf(tactic, kTacticNames); };
    return objectOf({{"objectives", unlessEmpty(adaptation.objectives, writeObjective)},
                     {"bounds", unlessEmpty(adaptation.bounds, writeBounds)},
                     {"max_hosts", adaptation.mostHosts},
                     {"tactics", listOf(adaptation.tactics, writeTactic)}});
}

}  // namespace

std::string writeModel(const Model& model) {
    return fileOf({{"version", kFileVersion},
                   {"machines", unlessEmpty(model.machines, writeMachine)},
                   {"hosts", objectOf(model.hosts, writeHost)},
                   {"link", writeLink(model.link)},
                   {"workload", listOf(model.workload, writeWorkload)},
                   {"adaptation", writeAdaptation(model.adaptation)},
                   {"locks", unlessEmpty(model.locks, writeLock)},
                   {"services", objectOf(model.services, writeService)}});
}

}  // namespace spyglass::model
