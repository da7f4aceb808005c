// One experiment: warm up, measure in batches, and keep the load on until the measured have left.
#include "probes/model/solver/solver.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "probes/model/solver/demands.h"
#include "probes/model/solver/simulation.h"

namespace spyglass::model {
namespace {

constexpr auto kBatches = static_cast<std::int64_t>(ResponseTimes::kBatches);

/// Past this, a double no longer tells times apart that differ by 0.02 ms.
constexpr Milliseconds kLongestRun{1e14};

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
          simulation_(network_, model.link, options.seed, [this] { report(); }),
          demands_(demandsOf(model, Counting::Offered)) {
        if (network_.sources.empty()) throw ModelError("workload: it has no rate and no users");
        for (const Workload& each : model.workload) {
            users_ += each.users;
        }
        for (const auto& [name, demand] : demands_) {
            longest_ = std::max(longest_, demand.longest);
        }
    }

    Prediction run() {
        if (!warmUp()) return overloaded();
        const Milliseconds start = simulation_.now();
        const Utilization before = network_.busyTimes(start);
        for (int batch = 0; batch < kBatches; ++batch) {
            if (!runFor(batchSize_, batch)) return overloaded();
        }
        const Milliseconds window = simulation_.now() - start;
        if (window <= Milliseconds()) {
            throw ModelError("workload: users who never think need an operation that takes time");
        }
        if (simulation_.now() > kLongestRun) {
            throw ModelError("workload: at so low a rate, that many requests outlast the clock");
        }
        Prediction prediction{.utilization = network_.busyTimes(simulation_.now())};
        if (excessBacklog() > chanceBacklog() || !drain()) return overloaded();

        toShares(prediction.utilization.hosts, before.hosts, window);
        toShares(prediction.utilization.machines, before.machines, window);
        toShares(prediction.utilization.pools, before.pools, window);
        toShares(prediction.utilization.locks, before.locks, window);
        for (const auto& [name, target] : network_.targets) {
            if (!target.times.isEmpty()) {
                prediction.operations[name] = target.times.over(window);
            } else if (demands_.find(serviceOf(name))->second.operations.at(name) > 0) {
                prediction.unmeasured.push_back(name);
            }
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
            report();
            if (excessBacklog() > 10 * chanceBacklog()) return false;
        }
        return true;
    }

    void report() const {
        if (options_.progress) options_.progress(measured_ / total());
    }

    /// It lasts until even the slowest operation has had time to fill up.
    bool warmUp() {
        constexpr std::int64_t kMostRequests = 5'000'000;
        std::int64_t count = 0;
        for (std::int64_t more = std::max(batchSize_, 3 * users_); more > 0; more = count / 4 + 1) {
            if (!runFor(more, Job::kUnmeasured)) return false;
            count += more;
            if (simulation_.now() >= 3 * longest_ || count >= kMostRequests) break;
        }
        return true;
    }

    /// A request is taken to be stuck once it has outlasted both many later ones and its own time.
    bool drain() {
        constexpr std::int64_t kPatience = 2'000'000;
        const Milliseconds deadline = simulation_.now() + 30 * longest_;
        std::int64_t stride = 1;
        for (std::int64_t waited = 0; simulation_.unfinishedCount() > 0; waited += stride) {
            stride = waited / 8 + 1;
            const bool isStuck = waited > kPatience && simulation_.now() >= deadline;
            if (isStuck || !runFor(stride, Job::kUnmeasured)) return false;
        }
        return true;
    }

    /// Users cannot pile up: each has one request at most.
    [[nodiscard]] double excessBacklog() const {
        return static_cast<double>(network_.backlog().size - simulation_.busyUserCount());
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
    ByName<ServiceDemand> demands_;
    Seconds longest_{};
    std::int64_t users_ = 0;
    double measured_ = 0;
};

}  // namespace

Prediction predict(const Model& model, const SolverOptions& options) {
    if (const auto name = unansweredIn(model)) {
        throw ModelError(
            fmt::format("{:?} had requests but answered none, so its steps are unknown. "
                        "Extract for longer, with RequestTrace on",
                        *name));
    }
    if (auto overload = provenOverloadOf(model)) return {std::move(overload)};
    return Experiment(model, options).run();
}

}  // namespace spyglass::model
