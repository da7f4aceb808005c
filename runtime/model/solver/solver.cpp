// One experiment: warm up, measure in batches, and keep the load on until the measured have left.
#include "runtime/model/solver/solver.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "runtime/model/solver/demands.h"
#include "runtime/model/solver/simulation.h"

namespace spyglass::model {
namespace {

constexpr auto kBatches = static_cast<std::int64_t>(ResponseTimes::kBatches);

void toShares(ByName<double>& after, const ByName<double>& before, Milliseconds window) {
    for (auto& [name, time] : after) {
        const auto earlier = before.find(name);
        time -= earlier == before.end() ? 0 : earlier->second;
        time = std::clamp(time / window.count(), 0.0, 1.0);
    }
}

class Experiment {
public:
    Experiment(const Model& model, const SolverOptions& options)
        : options_(options),
          batchSize_(std::max<std::int64_t>(options.requests / kBatches, 1)),
          network_(model),
          simulation_(network_, model.link, options.seed) {
        if (network_.sources.empty()) throw ModelError("workload: it has no rate and no users");
        for (const Workload& each : model.workload) {
            users_ += each.users;
        }
    }

    Prediction run() {
        if (!runFor(std::max(batchSize_, 3 * users_), Job::kUnmeasured)) return overloaded();
        const Milliseconds start = simulation_.now();
        const Utilization before = network_.busyTimes(start);
        for (int batch = 0; batch < kBatches; ++batch) {
            if (!runFor(batchSize_, batch)) return overloaded();
        }
        const Milliseconds window = simulation_.now() - start;
        if (window <= Milliseconds()) {
            throw ModelError("workload: users who never think need an operation that takes time");
        }
        Prediction prediction{.utilization = network_.busyTimes(simulation_.now())};
        if (excessBacklog() > chanceBacklog() || !drain()) return overloaded();

        toShares(prediction.utilization.hosts, before.hosts, window);
        toShares(prediction.utilization.machines, before.machines, window);
        toShares(prediction.utilization.pools, before.pools, window);
        toShares(prediction.utilization.locks, before.locks, window);
        for (const auto& [name, target] : network_.targets) {
            if (!target.times.isEmpty()) prediction.operations[name] = target.times.over(window);
        }
        return prediction;
    }

private:
    /// Answers false as soon as the load is plainly too much.
    bool runFor(std::int64_t requests, int batch) {
        constexpr std::int64_t kStride = 4096;
        for (; requests > 0; requests -= kStride) {
            const std::int64_t count = std::min(requests, kStride);
            if (!simulation_.run(count, batch)) return false;
            if (batch != Job::kUnmeasured) measured_ += static_cast<double>(count);
            if (options_.progress) options_.progress(measured_ / total());
            if (excessBacklog() > 10 * chanceBacklog()) return false;
        }
        return true;
    }

    /// A request that outlasts this many later ones is taken to be stuck.
    bool drain() {
        constexpr std::int64_t kPatience = 2'000'000;
        std::int64_t stride = 1;
        for (std::int64_t waited = 0; simulation_.unfinishedCount() > 0; waited += stride) {
            stride = waited / 8 + 1;
            if (waited > kPatience || !runFor(stride, Job::kUnmeasured)) return false;
        }
        return true;
    }

    /// Users cannot pile up: each has one request at most.
    [[nodiscard]] double excessBacklog() const {
        return static_cast<double>(network_.backlog().size - users_);
    }

    /// Even a queue that is exactly full grows only as the root of the number of its requests.
    [[nodiscard]] double chanceBacklog() const { return 50 + 2 * std::sqrt(total()); }

    [[nodiscard]] double total() const { return static_cast<double>(batchSize_ * kBatches); }

    [[nodiscard]] Prediction overloaded() const {
        const std::string place = network_.backlog().worstPlace;
        return {place.empty() ? "some requests never end"
                              : fmt::format("requests pile up at {}", place)};
    }

    const SolverOptions& options_;
    std::int64_t batchSize_;
    Network network_;
    Simulation simulation_;
    std::int64_t users_ = 0;
    double measured_ = 0;
};

}  // namespace

Prediction predict(const Model& model, const SolverOptions& options) {
    if (auto overload = provenOverloadOf(model)) return {std::move(overload)};
    return Experiment(model, options).run();
}

}  // namespace spyglass::model
