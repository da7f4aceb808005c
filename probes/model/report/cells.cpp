#include "probes/model/report/cells.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "probes/reports/profile/figures.h"

namespace spyglass::model {
namespace {

int placesFor(double value) {
    if (value == 0) return 0;
    return std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 6);
}

std::string withMargin(const Estimate& estimate) {
    return fmt::format("{} ± {:.{}f}", figure(estimate.value), estimate.margin.count(),
                       placesFor(estimate.value.count()));
}

}  // namespace

std::string figure(double value) {
    if (!(std::abs(value) < 1e15)) return fmt::format("{:.3g}", value);
    if (std::abs(value) >= 100) return probes::withCommas(std::llround(value));
    return fmt::format("{:.{}f}", value, placesFor(value));
}

std::string percentage(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string nameOf(const Bottleneck& part) {
    return part.kind == "workers" ? "the workers of " + part.name : part.kind + " " + part.name;
}

Cells responseCells(const Prediction& prediction) {
    const bool refuses = std::ranges::any_of(
        prediction.operations, [](const auto& each) { return each.second.refusedShare > 0; });
    Cells cells{{"Operation", "A second", "Mean ms", "p95 ms"}};
    if (refuses) cells.back().emplace_back("Refused");
    for (const auto& [name, response] : prediction.operations) {
        cells.push_back({name, figure(response.throughput), withMargin(response.mean),
                         withMargin(response.p95)});
        if (refuses) cells.back().push_back(percentage(response.refusedShare));
    }
    return cells;
}

Cells utilizationCells(const Prediction& prediction) {
    Cells cells{{"Resource", "Busy"}};
    const auto add = [&](const char* kind, const ByName<double>& shares) {
        for (const auto& [name, share] : shares) {
            cells.push_back({kind + name, percentage(share)});
        }
    };
    add("machine ", prediction.utilization.machines);
    add("host ", prediction.utilization.hosts);
    add("workers of ", prediction.utilization.pools);
    add("lock ", prediction.utilization.locks);
    return cells;
}

Cells observedCells(const Model& model) {
    Cells cells{{"Observed", "A second", "Mean ms", "p95 ms"}};
    model.forEachOperation([&](const std::string& name, auto&&, const Operation& operation) {
        if (const auto& seen = operation.observed) {
            cells.push_back(
                {name, figure(seen->throughput), figure(seen->mean), figure(seen->p95)});
        }
    });
    return cells;
}

}  // namespace spyglass::model
