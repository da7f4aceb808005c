#include "probes/model/solver/objectives.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace spyglass::model {

std::vector<std::string> entriesOf(const Model& model) {
    std::vector<std::string> entries;
    for (const Workload& each : model.workload) {
        const bool isNew = std::ranges::count(entries, each.operation) == 0;
        const bool hasLoad = each.rate > 0 || each.users > 0;
        if (isNew && hasLoad && !each.isFixed) entries.push_back(each.operation);
    }
    return entries;
}

Objectives objectivesOf(const Model& model, std::optional<Milliseconds> p95,
                        const std::vector<std::string>& operations) {
    if (entriesOf(model).empty()) throw ModelError("workload: it has no load that could grow");
    if (!p95) {
        if (!model.adaptation.objectives.empty()) return model.adaptation.objectives;
        throw ModelError("adaptation.objectives: there are none, so give one with --p95");
    }
    Objectives objectives;
    for (const std::string& name : operations.empty() ? entriesOf(model) : operations) {
        if (model.operation(name) == nullptr) {
            throw ModelError(fmt::format("there is no operation {:?}", name));
        }
        objectives[name] = *p95;
    }
    return objectives;
}

double worstRatioOf(const Prediction& prediction, const Objectives& objectives, P95Basis basis) {
    constexpr double kMostRefused = 0.01;
    constexpr double kHopeless = std::numeric_limits<double>::infinity();
    if (prediction.overload) return kHopeless;
    double strain = 0;
    for (const auto& [name, response] : prediction.operations) {
        if (response.refusedShare > kMostRefused) return kHopeless;
        const auto objective = objectives.find(name);
        if (objective == objectives.end()) continue;
        const Milliseconds margin =
            basis == P95Basis::UpperBound ? response.p95.margin : Milliseconds();
        strain = std::max(strain, (response.p95.value + margin) / objective->second);
    }
    return strain;
}

}  // namespace spyglass::model
