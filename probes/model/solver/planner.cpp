#include "probes/model/solver/planner.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "probes/model/solver/fleets.h"
#include "probes/model/solver/placements.h"

namespace spyglass::model {
namespace {

constexpr int kMostFleets = 5000;
constexpr std::size_t kMostPlacements = 200;
constexpr Range kUsualWorkers{1, 4096};

bool isUsed(const Model& model, const std::string& host) {
    return std::ranges::any_of(model.services, [&](const auto& each) {
        return std::ranges::count(each.second.hosts, host) > 0;
    });
}

class Planner {
public:
    Planner(const Model& model, const Objectives& objectives, const SolverOptions& options)
        : model_(model),
          objectives_(objectives),
          options_(options),
          demands_(demandsOf(model, Counting::Offered)) {
        if (std::ranges::count(model.adaptation.tactics, Tactic::Workers) == 0) return;
        for (const auto& [name, service] : model.services) {
            const auto found = model.adaptation.bounds.find(name);
            const auto bounds =
                found == model.adaptation.bounds.end() ? std::nullopt : found->second.workers;
            if (service.workers) pools_[name] = bounds.value_or(kUsualWorkers);
        }
    }

    Plan find() {
        if (auto reason = whyInfeasible()) return {std::move(reason)};
        double needed = 0;
        for (const auto& [name, demand] : demandsOf(model_, Counting::Unavoidable)) {
            needed += demand.processor;
        }
        FleetsByCost fleets(model_);
        for (int count = 0; count < kMostFleets && tried_.size() < kMostPlacements; ++count) {
            const ByName<Host> hosts = fleets.next();
            if (hosts.empty()) {
                return {
                    fmt::format("nothing that the bounds and tactics allow meets the objective "
                                "on {} hosts or fewer. See adaptation in the model",
                                model_.adaptation.mostHosts)};
            }
            double speed = 0;
            for (const auto& [name, host] : hosts) {
                speed += host.speed;
            }
            if (speed <= needed) continue;
            if (auto plan = planOn(hosts)) return *std::move(plan);
        }
        return {
            fmt::format("none of the {} cheapest placements meets the objective", tried_.size())};
    }

private:
    /// No plan beats an idle system, all on the fastest host.
    [[nodiscard]] std::optional<std::string> whyInfeasible() const {
        Model ideal = model_;
        const auto fastest =
            std::ranges::max_element(ideal.hosts, {}, [](auto& each) { return each.second.speed; });
        fastest->second.machine.clear();
        for (auto& [name, service] : ideal.services) {
            service.hosts = {fastest->first};
            service.workers.reset();
        }
        std::erase_if(ideal.workload, [](const Workload& each) { return each.isFixed; });
        ideal.scaleLoad(1e-4);
        if (std::ranges::any_of(ideal.workload, &Workload::users)) return std::nullopt;
        for (const auto& [name, response] : predict(ideal, options_).operations) {
            const auto objective = objectives_.find(name);
            if (objective == objectives_.end() || response.p95.value <= objective->second) continue;
            return fmt::format("{} has a p95 of {:.4g} ms even with no load, on the fastest host",
                               name, response.p95.value.count());
        }
        return std::nullopt;
    }

    /// Each tactic is used only if those before it are not enough.
    std::optional<Plan> planOn(const ByName<Host>& hosts) {
        const std::span tactics(model_.adaptation.tactics);
        for (std::size_t count = 1; count <= tactics.size(); ++count) {
            for (const Placement& placement :
                 proposePlacements(model_, demands_, hosts, tactics.first(count))) {
                Model trial = placed(hosts, placement);
                if (!isNew(trial, placement)) continue;
                if (auto plan = withWorkers(std::move(trial))) return trimmed(*std::move(plan));
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Model placed(const ByName<Host>& hosts, const Placement& placement) const {
        Model trial = model_;
        trial.hosts = hosts;
        for (auto& [name, service] : trial.services) {
            service.hosts = placement.at(name);
        }
        std::erase_if(trial.hosts, [&](const auto& each) { return !isUsed(trial, each.first); });
        return trial;
    }

    /// The name of a new host stands for different kinds in different fleets.
    bool isNew(const Model& trial, const Placement& placement) {
        std::vector<double> speeds(trial.hosts.size());
        std::ranges::transform(trial.hosts, speeds.begin(),
                               [](const auto& each) { return each.second.speed; });
        return tried_.emplace(placement, speeds).second;
    }

    /// More workers are not always better: they share a processor that one would use in turn. So
    /// this tries pools of several sizes, each a multiple of what the load would just fill.
    [[nodiscard]] std::optional<Plan> withWorkers(Model trial) const {
        const ByName<ServiceDemand> demands = demandsOf(trial, Counting::Offered);
        std::vector<int> lastSizes{0};
        for (const double headroom : {1.1, 2.0, 4.0, 16.0}) {
            std::vector<int> sizes;
            for (const auto& [name, range] : pools_) {
                Service& service = trial.services.at(name);
                const double wanted =
                    headroom * demands.at(name).workers / static_cast<double>(service.hosts.size());
                service.workers = static_cast<int>(
                    std::clamp<double>(std::ceil(wanted), range.least, range.most));
                sizes.push_back(*service.workers);
            }
            if (std::exchange(lastSizes, sizes) == sizes) continue;
            if (auto prediction = predictionIfGood(trial)) {
                return Plan{.model = std::move(trial), .prediction = *std::move(prediction)};
            }
        }
        return std::nullopt;
    }

    /// Takes workers away from each pool in turn, for as long as the objectives hold.
    [[nodiscard]] Plan trimmed(Plan plan) const {
        for (const auto& [name, range] : pools_) {
            std::optional<int>& workers = plan.model.services.at(name).workers;
            int good = *workers;
            for (int bad = range.least - 1; good - bad > 1;) {
                workers = (good + bad) / 2;
                auto prediction = predictionIfGood(plan.model);
                (prediction ? good : bad) = *workers;
                if (prediction) plan.prediction = *std::move(prediction);
            }
            workers = good;
        }
        return plan;
    }

    /// A short run first spares the long one for all that is plainly bad.
    [[nodiscard]] std::optional<Prediction> predictionIfGood(const Model& trial) const {
        constexpr double kPlainlyBad = 1.5;
        SolverOptions shortRun = options_;
        shortRun.requests =
            std::max(options_.requests / 10, std::min<std::int64_t>(options_.requests, 10'000));
        if (worstRatioOf(predict(trial, shortRun), objectives_, P95Basis::Estimate) > kPlainlyBad) {
            return std::nullopt;
        }
        Prediction prediction = predict(trial, options_);
        if (worstRatioOf(prediction, objectives_, P95Basis::UpperBound) > 1) return std::nullopt;
        return prediction;
    }

    const Model& model_;
    const Objectives& objectives_;
    const SolverOptions& options_;
    ByName<ServiceDemand> demands_;
    ByName<Range> pools_;  ///< Those that may be resized.
    std::set<std::pair<Placement, std::vector<double>>> tried_;
};

}  // namespace

double costOf(const Model& model) {
    double cost = 0;
    for (const auto& [name, host] : model.hosts) {
        if (isUsed(model, name)) cost += host.cost;
    }
    return cost;
}

Plan findPlan(const Model& model, const Objectives& objectives, const SolverOptions& options) {
    return Planner(model, objectives, options).find();
}

}  // namespace spyglass::model
