// Proposes where services could run. It judges by averages, which is quick, and leaves the verdict
// on its few proposals to the simulation.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "probes/model/solver/demands.h"

namespace spyglass::model {

/// The hosts of each service, in order of name.
using Placement = ByName<std::vector<std::string>>;

/// The likeliest placements on those hosts that the tactics and the model's bounds allow.
std::vector<Placement> proposePlacements(const Model& model, const ByName<ServiceDemand>& demands,
                                         const ByName<Host>& hosts,
                                         std::span<const Tactic> tactics);

}  // namespace spyglass::model
