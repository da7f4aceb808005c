// Searches for the cheapest hosts, and on those the fewest workers, that meet some objectives.
#pragma once

#include <optional>
#include <string>

#include "probes/model/solver/objectives.h"

namespace spyglass::model {

struct Plan {
    /// Why none was found. The rest then means nothing.
    std::optional<std::string> failure;

    Model model;  ///< It has only the hosts that it uses.
    Prediction prediction;
};

/// The cost of the hosts that some service runs on.
double costOf(const Model& model);

Plan findPlan(const Model& model, const Objectives& objectives, const SolverOptions& options);

}  // namespace spyglass::model
