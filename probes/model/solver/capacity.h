// The highest load that a model can take.
#pragma once

#include <string>

#include "probes/model/solver/objectives.h"

namespace spyglass::model {

/// The part that is busiest.
struct Bottleneck {
    std::string kind;  ///< `host`, `machine`, `lock` or `workers`.
    std::string name;
    double utilization = 0;
};

Bottleneck bottleneckOf(const Utilization& utilization);

struct Capacity {
    /// The search ends here, for a model in which nothing runs short.
    static constexpr double kHighestLoad = 1 << 20;

    /// As a multiple of the model's own load. It is 0 if the lightest load misses the objectives.
    double load = 0;

    Model model;  ///< With that load, or with the lightest.
    Prediction prediction;
};

/// It narrows the load down to that share of itself.
Capacity findCapacity(const Model& model, const Objectives& objectives,
                      const SolverOptions& options, double precision = 0.004);

}  // namespace spyglass::model
