// Predicts what a model would do, by simulating it under the VM's own scheduling rules.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "probes/model/model.h"

namespace spyglass::model {

struct SolverOptions {
    static constexpr std::int64_t kFewestRequests = 100;
    static constexpr std::int64_t kMostRequests = 1'000'000'000;

    std::int64_t requests = 1'000'000;
    std::uint64_t seed = 1;

    /// Hears often what share of one simulation is done. It may throw, to end the work.
    std::function<void(double)> progress;
};

/// A time, and half the width of its 95% confidence interval.
struct Estimate {
    Milliseconds value{};
    Milliseconds margin{};
};

struct Response {
    double throughput = 0;
    double refusedShare = 0;  ///< Of its requests, by its own queue's limit or by a callee's.
    Estimate mean;            ///< These two leave out the refused.
    Estimate p95;
};

/// Each number is the share of the time in use, from 0 to 1.
struct Utilization {
    ByName<double> hosts;
    ByName<double> machines;
    ByName<double> pools;  ///< Of each service that has a limit on its workers.
    ByName<double> locks;  ///< On the host where it is busiest.
};

struct Prediction {
    /// Why work would pile up without end. Such a prediction has no numbers.
    std::optional<std::string> overload;

    ByName<Response> operations;  ///< Those that got any requests.
    Utilization utilization;

    /// Operations with a load that is too rare, or too starved, for any request to be measured.
    std::vector<std::string> unmeasured;
};

/// The same model and options always give the same answer. Throws ModelError if there is no load,
/// or the model is past what can be simulated.
Prediction predict(const Model& model, const SolverOptions& options);

}  // namespace spyglass::model
