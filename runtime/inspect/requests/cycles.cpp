#include "runtime/inspect/requests/extraction.h"

namespace spyglass::model {
namespace {

void breakCyclesFrom(Model& model, const std::string& name, ByName<bool>& isUnderWay) {
    if (!isUnderWay.try_emplace(name, true).second) return;
    Operation& operation = *model.operation(name);
    ByName<double> lostCalls;
    for (Trace& trace : operation.traces) {
        std::erase_if(trace, [&](const Step& step) {
            if (!step.isRequest()) return false;
            breakCyclesFrom(model, step.target, isUnderWay);
            if (isUnderWay[step.target]) lostCalls[step.target] += 1;
            return isUnderWay[step.target];
        });
    }
    for (const auto& [callee, count] : lostCalls) {
        const double each = count / static_cast<double>(operation.traces.size());
        model.workload.push_back(
            {callee, each * operation.observed.value_or(Observed()).throughput});
    }
    isUnderWay[name] = false;
}

}  // namespace

void breakCycles(Model& model) {
    ByName<bool> isUnderWay;
    for (const Workload& each : std::vector(model.workload)) {
        breakCyclesFrom(model, each.operation, isUnderWay);
    }
    model.forEachOperation(
        [&](const std::string& name, auto&&...) { breakCyclesFrom(model, name, isUnderWay); });
}

}  // namespace spyglass::model
