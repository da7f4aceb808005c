// A model as one HTML page. It has no script, and every name in it is escaped.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "probes/model/solver/solver.h"

namespace spyglass::model {

/// `whatIfs` are the ways in which the model has been changed, such as `--load 3`.
std::string pageOf(const Model& model, std::string_view title, std::span<const std::string> whatIfs,
                   const SolverOptions& options);

/// Its drawings, in SVG: the services with their calls, and response time against load.
std::string diagramOf(const Model& model, const Prediction& prediction);
std::string chartsOf(const Model& model, std::string_view loadLabel, const SolverOptions& options);

/// For text and for attributes.
std::string escaped(std::string_view text);

}  // namespace spyglass::model
