// What a model's load asks of its parts, by averages alone: no queueing, and no simulation.
#pragma once

#include <optional>
#include <string>

#include "probes/model/model.h"

namespace spyglass::model {

/// Amounts are busy seconds a second: 1 fills one processor of speed 1, or one worker.
struct ServiceDemand {
    double requests = 0;  ///< A second.
    double processor = 0;
    double workers = 0;
    ByName<double> calls;  ///< A second, by the service that gets them.
    ByName<double> locks;
    ByName<double> operations;  ///< Requests a second, by full name.
    Seconds longest{};          ///< The mean time of its slowest operation, on an idle system.
};

enum class Counting : bool {
    /// Only what must be served come what may: no users, since they slow down, and nothing that a
    /// queue's limit could refuse.
    Unavoidable,
    /// Everything, with users as quick as an idle system would let them be.
    Offered
};

/// Has an entry for every service.
ByName<ServiceDemand> demandsOf(const Model& model, Counting counting);

/// Names an operation that extraction saw requests come to, but none leave, if there is one.
std::optional<std::string> unansweredIn(const Model& model);

/// Names a part that the unavoidable demands alone would fill, if there is one.
std::optional<std::string> provenOverloadOf(const Model& model);

}  // namespace spyglass::model
