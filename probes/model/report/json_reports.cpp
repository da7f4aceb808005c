#include "probes/model/json_text.h"
#include "probes/model/report/reports.h"

namespace spyglass::model {
namespace {

using namespace json_text;  // NOLINT(google-build-using-namespace): this file uses little else.

std::string writeResponse(const Response& response) {
    return object({{"throughput", number(response.throughput)},
                   {"mean_ms", number(response.mean.value)},
                   {"mean_margin_ms", number(response.mean.margin)},
                   {"p95_ms", number(response.p95.value)},
                   {"p95_margin_ms", number(response.p95.margin)},
                   {"refused", number(response.refusedShare)}});
}

std::string writeShare(double share) {
    return object({{"utilization", number(share)}});
}

/// An overload keeps the names, so that a reader finds null where it expects a number.
Members membersOf(const Model& model, const Prediction& prediction) {
    if (!prediction.overload) {
        const Utilization& shares = prediction.utilization;
        return {{"stable", "true"},
                {"operations", objectOf(prediction.operations, writeResponse)},
                {"hosts", objectOf(shares.hosts, writeShare)},
                {"machines", objectOf(shares.machines, writeShare)},
                {"pools", objectOf(shares.pools, writeShare)},
                {"locks", objectOf(shares.locks, writeShare)},
                {"unmeasured", listOf(prediction.unmeasured, string)}};
    }
    Members operations;
    model.forEachOperation([&](const std::string& name, auto&&...) {
        operations.emplace_back(
            name, object({{"throughput", "null"}, {"mean_ms", "null"}, {"p95_ms", "null"}}));
    });
    const auto writeUnknown = [](const Host&) { return object({{"utilization", "null"}}); };
    return {{"stable", "false"},
            {"reason", string(*prediction.overload)},
            {"operations", object(operations)},
            {"hosts", objectOf(model.hosts, writeUnknown)}};
}

template <typename Number>
std::string numberOrNull(const std::optional<Number>& value) {
    return value ? number(static_cast<double>(*value)) : "null";
}

}  // namespace

std::string asJson(const Model& model, const Prediction& prediction) {
    return object(membersOf(model, prediction)) + "\n";
}

std::string asJson(const Capacity& capacity) {
    const bool isFound = capacity.load > 0;
    const Bottleneck worst = bottleneckOf(capacity.prediction.utilization);
    const std::string bottleneck = object({{"kind", string(worst.kind)},
                                           {"name", string(worst.name)},
                                           {"utilization", number(worst.utilization)}});
    return object({{"feasible", flag(isFound)},
                   {"load", number(capacity.load)},
                   {"rate", number(isFound ? rateOf(capacity.model) : 0)},
                   {"users", number(isFound ? usersOf(capacity.model) : 0)},
                   {"bottleneck", isFound ? bottleneck : "null"},
                   {"prediction", object(membersOf(capacity.model, capacity.prediction))}}) +
           "\n";
}

std::string asJson(const Plan& plan) {
    if (plan.failure)
        return object({{"feasible", "false"}, {"reason", string(*plan.failure)}}) + "\n";
    const auto writeHost = [](const Host& host) {
        return object({{"speed", number(host.speed)}, {"cost", number(host.cost)}});
    };
    const auto writeService = [](const Service& service) {
        return object(
            {{"hosts", listOf(service.hosts, string)}, {"workers", numberOrNull(service.workers)}});
    };
    return object({{"feasible", "true"},
                   {"cost", number(costOf(plan.model))},
                   {"hosts", objectOf(plan.model.hosts, writeHost)},
                   {"services", objectOf(plan.model.services, writeService)},
                   {"prediction", object(membersOf(plan.model, plan.prediction))}}) +
           "\n";
}

std::string asJson(const Outlook& outlook) {
    std::vector<std::string> points;
    points.reserve(outlook.forecast.points.size());
    for (const Forecast::Point& each : outlook.forecast.points) {
        const std::string time = outlook.timeOf(points.size() + 1);
        points.push_back(object({{"value", number(each.value)},
                                 {"low", number(each.low)},
                                 {"high", number(each.high)},
                                 {"time", time.empty() ? "" : string(time)}}));
    }
    const auto stepOf = [&](double Forecast::Point::* part) {
        return outlook.limit ? numberOrNull(outlook.firstPast(part)) : "";
    };
    const Method& method = outlook.forecast.method;
    return object({{"method", string(method.name())},
                   {"season", method.season > 0 ? std::to_string(method.season) : "null"},
                   {"forecast", list(points)},
                   {"mae", outlook.backtest ? number(outlook.backtest->error) : "null"},
                   {"naive_mae", outlook.backtest ? number(outlook.backtest->naiveError) : "null"},
                   {"limit_step", stepOf(&Forecast::Point::value)},
                   {"limit_earliest_step", stepOf(&Forecast::Point::high)}}) +
           "\n";
}

std::string asJson(const Period& period, const Decision& decision) {
    const auto p95 = decision.predictedP95;
    return object({{"rate", number(period.rate())},
                   {"p95", period.served > 0 ? number(period.p95) : "null"},
                   {"expectedRate", number(decision.expectedRate)},
                   {"upperRate", number(decision.upperRate)},
                   {"predictedP95", p95 ? number(*p95) : "null"},
                   {"workers", number(decision.setting.workers)},
                   {"queueLimit", numberOrNull(decision.setting.queueLimit)},
                   {"vms", number(decision.vms)},
                   {"loadRatio", number(decision.loadRatio)},
                   {"isByQueue", flag(decision.isByQueue)}});
}

}  // namespace spyglass::model
