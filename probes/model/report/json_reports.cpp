#include "probes/model/report/reports.h"
#include "probes/support/json.h"

namespace spyglass::model {
namespace {

using namespace spyglass::json::readable;  // NOLINT(google-build-using-namespace): used throughout.

Text writeResponse(const Response& response) {
    return objectOf({{"throughput", response.throughput},
                     {"mean_ms", response.mean.value},
                     {"mean_margin_ms", response.mean.margin},
                     {"p95_ms", response.p95.value},
                     {"p95_margin_ms", response.p95.margin},
                     {"refused", response.refusedShare}});
}

Text writeShare(double share) {
    return objectOf({{"utilization", share}});
}

/// An overload keeps the names, so that a reader finds null where it expects a number.
Members membersOf(const Model& model, const Prediction& prediction) {
    if (!prediction.overload) {
        const Utilization& shares = prediction.utilization;
        return {{"stable", true},
                {"operations", objectOf(prediction.operations, writeResponse)},
                {"hosts", objectOf(shares.hosts, writeShare)},
                {"machines", objectOf(shares.machines, writeShare)},
                {"pools", objectOf(shares.pools, writeShare)},
                {"locks", objectOf(shares.locks, writeShare)},
                {"unmeasured", listOf(prediction.unmeasured)}};
    }
    Members operations;
    model.forEachOperation([&](const std::string& name, auto&&...) {
        operations.emplace_back(
            name, objectOf({{"throughput", nullptr}, {"mean_ms", nullptr}, {"p95_ms", nullptr}}));
    });
    const auto writeUnknown = [](const Host&) { return objectOf({{"utilization", nullptr}}); };
    return {{"stable", false},
            {"reason", *prediction.overload},
            {"operations", objectOf(operations)},
            {"hosts", objectOf(model.hosts, writeUnknown)}};
}

}  // namespace

std::string asJson(const Model& model, const Prediction& prediction) {
    return fileOf(membersOf(model, prediction));
}

std::string asJson(const Capacity& capacity) {
    const bool isFound = capacity.load > 0;
    const Bottleneck worst = bottleneckOf(capacity.prediction.utilization);
    const Text bottleneck =
        objectOf({{"kind", worst.kind}, {"name", worst.name}, {"utilization", worst.utilization}});
    return fileOf({{"feasible", isFound},
                   {"load", capacity.load},
                   {"rate", isFound ? rateOf(capacity.model) : 0},
                   {"users", isFound ? usersOf(capacity.model) : 0},
                   {"bottleneck", isFound ? bottleneck : Text(nullptr)},
                   {"prediction", objectOf(membersOf(capacity.model, capacity.prediction))}});
}

std::string asJson(const Plan& plan) {
    if (plan.failure) return fileOf({{"feasible", false}, {"reason", *plan.failure}});
    const auto writeHost = [](const Host& host) {
        return objectOf({{"speed", host.speed}, {"cost", host.cost}});
    };
    const auto writeService = [](const Service& service) {
        return objectOf({{"hosts", listOf(service.hosts)}, {"workers", service.workers}});
    };
    return fileOf({{"feasible", true},
                   {"cost", costOf(plan.model)},
                   {"hosts", objectOf(plan.model.hosts, writeHost)},
                   {"services", objectOf(plan.model.services, writeService)},
                   {"prediction", objectOf(membersOf(plan.model, plan.prediction))}});
}

std::string asJson(const ForecastReport& report) {
    std::vector<Text> points;
    points.reserve(report.forecast.points.size());
    for (const Forecast::Point& each : report.forecast.points) {
        const std::string time = report.timeOf(points.size() + 1);
        points.push_back(objectOf({{"value", each.value},
                                   {"low", each.low},
                                   {"high", each.high},
                                   {"time", time.empty() ? Text() : time}}));
    }
    const auto stepOf = [&](double Forecast::Point::* part) {
        return report.limit ? report.firstPast(part) : Text();
    };
    const Method& method = report.forecast.method;
    return fileOf({{"method", method.name()},
                   {"season", method.season > 0 ? method.season : Text(nullptr)},
                   {"forecast", listOf(points)},
                   {"mae", report.backtest ? report.backtest->error : Text(nullptr)},
                   {"naive_mae", report.backtest ? report.backtest->naiveError : Text(nullptr)},
                   {"limit_step", stepOf(&Forecast::Point::value)},
                   {"limit_earliest_step", stepOf(&Forecast::Point::high)}});
}

std::string asJson(const Period& period, const Decision& decision) {
    return objectOf({{"rate", period.rate()},
                     {"p95", period.served > 0 ? period.p95 : Text(nullptr)},
                     {"expectedRate", decision.expectedRate},
                     {"upperRate", decision.upperRate},
                     {"predictedP95", decision.predictedP95},
                     {"workers", decision.setting.workers},
                     {"queueLimit", decision.setting.queueLimit},
                     {"vms", decision.vms},
                     {"loadRatio", decision.loadRatio},
                     {"isByQueue", decision.isByQueue}})
        .bytes;
}

}  // namespace spyglass::model
