// What it means for a prediction to be good enough.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "probes/model/solver/solver.h"

namespace spyglass::model {

/// The operations that the scalable workloads enter by, each once.
std::vector<std::string> entriesOf(const Model& model);

/// With a p95, it is for the named operations, or else for the entries. Without, they are the
/// model's own. Throws ModelError if that leaves none.
Objectives objectivesOf(const Model& model, std::optional<Milliseconds> p95,
                        const std::vector<std::string>& operations);

/// Whether a p95 counts as its estimate, or as the top of its confidence interval.
enum class P95Basis : bool { Estimate, UpperBound };

/// The worst ratio of a p95 to its objective, so 1 or less is good enough. It is infinite for an
/// overload, or if an operation refuses more than one request in a hundred.
double worstRatioOf(const Prediction& prediction, const Objectives& objectives, P95Basis basis);

}  // namespace spyglass::model
