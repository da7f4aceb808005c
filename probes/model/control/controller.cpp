#include "probes/model/control/controller.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "probes/model/forecast/forecast.h"
#include "probes/model/solver/demands.h"

namespace spyglass::model {
namespace {

constexpr std::size_t kLongestHistory = 4096;
constexpr int kPeriodsToBeSure = 3;

/// A simulation runs until the service has had about this many requests, within reason.
constexpr double kRequestsToSimulate = 4000;
constexpr double kMostRequestsToSimulate = 50'000;

/// Grows by the mean length of the queue, and gives back one worker while there is hardly any.
int workersByQueue(const Policy& policy, const Period& period) {
    const int workers = period.setting.workers;
    const double waiting = std::max(period.rate() * Seconds(period.meanQueued).count(),
                                    static_cast<double>(period.queueLength));
    const bool queues = period.meanQueued > period.mean / 10 || period.queueLength > workers;
    if (!queues) return workers - 1;
    if (period.served > 0 && period.p95 <= policy.objective) return workers;
    return workers + static_cast<int>(std::clamp<double>(std::ceil(waiting), 1, workers));
}

/// The share of the model's requests that reach the service, which is 0 until one has been served.
double shareOf(const Model& model, const std::string& name) {
    const auto service = model.services.find(name);
    const auto hasRun = [](const auto& each) { return !each.second.traces.front().empty(); };
    if (service == model.services.end() ||
        std::ranges::none_of(service->second.operations, hasRun)) {
        return 0;
    }
    double all = 0;
    for (const Workload& each : model.workload) {
        all += each.rate;
    }
    return all > 0 ? demandsOf(model, Counting::Offered).at(name).requests / all : 0;
}

}  // namespace

Decision Controller::decide(Model model, const std::string& service, const Policy& policy,
                            const Period& period, SolverOptions options) {
    Decision decision{.setting = {workersByQueue(policy, period), policy.ownQueueLimit},
                      .isByQueue = true};
    forecastInto(decision, period);
    const double share = unansweredIn(model) ? 0 : shareOf(model, service);
    if (share <= 0) {
        decision.setting.workers = withHysteresis(decision.setting.workers, policy, period);
        return decision;
    }
    options.requests = std::llround(
        std::clamp(kRequestsToSimulate / share, kRequestsToSimulate, kMostRequestsToSimulate));
    model.services.at(service).queue = policy.ownQueueLimit;
    Sizing sizing(std::move(model), service, policy.bounds, policy.objective, std::move(options));

    sizing.setRate(decision.upperRate);
    const auto [setting, isEnough] = sizing.choose();
    decision.loadRatio = sizing.loadRatio().value_or(1);
    if (isEnough) decision.loadRatio = std::min(decision.loadRatio, 1.0);
    decision.vms = static_cast<int>(std::ceil(decision.loadRatio));

    watchForDrift(sizing, period, setting.workers);
    decision.isByQueue = hasDrifted_;
    if (!hasDrifted_) decision.setting = setting;
    decision.setting.workers = withHysteresis(decision.setting.workers, policy, period);

    sizing.setRate(decision.expectedRate);
    if (const auto response =
            sizing.predictWith(policy.isAdviceOnly ? period.setting : decision.setting)) {
        decision.predictedP95 = response->p95;
    }
    return decision;
}

/// What is queued now must be served in the next period too.
void Controller::forecastInto(Decision& decision, const Period& period) {
    constexpr double kCoverage = 0.8;
    if (rates_.size() == kLongestHistory) rates_.erase(rates_.begin());
    rates_.push_back(period.rate());
    const Forecast::Point next = forecast(rates_, 1, kCoverage).points.front();
    decision.expectedRate = next.value;
    decision.upperRate =
        next.high + static_cast<double>(period.queueLength) / period.length.count();
}

/// Asks the model about the period that has just ended, whose load is known. A large pool hides the
/// model's errors, so only a pool of the size that the model would choose counts in its favour.
void Controller::watchForDrift(Sizing& sizing, const Period& period, int wantedWorkers) {
    constexpr std::int64_t kFewestRequests = 20;
    constexpr double kMostError = 2;
    const bool hadBacklog =
        std::exchange(lastQueueLength_, period.queueLength) > period.setting.workers;
    if (hadBacklog || period.served < kFewestRequests) return;
    sizing.setRate(period.rate());
    const auto predicted = sizing.predictWith(period.setting);
    if (!predicted) return;
    const bool agrees =
        period.mean <= predicted->mean * kMostError && predicted->mean <= period.mean * kMostError;
    const bool isAgainst =
        hasDrifted_ ? agrees && period.setting.workers <= wantedWorkers : !agrees;
    periodsAgainst_ = isAgainst ? periodsAgainst_ + 1 : 0;
    if (periodsAgainst_ < kPeriodsToBeSure) return;
    hasDrifted_ = !hasDrifted_;
    periodsAgainst_ = 0;
}

/// A pool grows at once. It shrinks only to what would have done for the last three periods, each
/// of which met the objective.
int Controller::withHysteresis(int wanted, const Policy& policy, const Period& period) {
    const int present =
        policy.isAdviceOnly ? advised_.value_or(period.setting.workers) : period.setting.workers;
    wantedWhileSafe_.push_back(wanted);
    if (period.p95 > policy.objective) wantedWhileSafe_.clear();
    if (std::ssize(wantedWhileSafe_) > kPeriodsToBeSure) wantedWhileSafe_.pop_front();
    const int least = std::ssize(wantedWhileSafe_) == kPeriodsToBeSure
                          ? std::min(present, std::ranges::max(wantedWhileSafe_))
                          : present;
    advised_ = std::clamp(std::max(wanted, least), policy.bounds.least, policy.bounds.most);
    return *advised_;
}

}  // namespace spyglass::model
