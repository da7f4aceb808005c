// A model as one HTML page. It has no script, and every name in it is escaped.
#pragma once

#include <string>
#include <string_view>

#include "probes/model/solver/solver.h"

namespace spyglass::model {

std::string pageOf(const Model& model, std::string_view title, const SolverOptions& options);

/// Its drawings, in SVG: the services with their calls, and response time against load.
std::string diagramOf(const Model& model, const Prediction& prediction);
std::string chartsOf(const Model& model, const SolverOptions& options);

/// For text and for attributes.
std::string escaped(std::string_view text);

}  // namespace spyglass::model
