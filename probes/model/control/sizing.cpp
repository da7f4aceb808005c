#include "probes/model/control/sizing.h"

#include <algorithm>
#include <cmath>

#include "probes/model/solver/capacity.h"
#include "probes/model/solver/demands.h"

namespace spyglass::model {
namespace {

/// The least number in the range that passes, if all above it pass too. It looks low first.
template <typename Test>
std::optional<int> leastThat(Range range, const Test& passes) {
    int bad = range.least - 1;
    int good = range.least;
    for (int stride = 1; !passes(good); stride *= 2) {
        if (good >= range.most) return std::nullopt;
        bad = good;
        good = std::min(good + stride, range.most);
    }
    while (good - bad > 1) {
        const int middle = (good + bad) / 2;
        (passes(middle) ? good : bad) = middle;
    }
    return good;
}

}  // namespace

Sizing::Sizing(Model model, std::string service, Range bounds, Milliseconds objective,
               SolverOptions options)
    : model_(std::move(model)),
      service_(std::move(service)),
      bounds_(bounds),
      objective_(objective),
      options_(std::move(options)),
      ownLimit_(model_.services.at(service_).queue) {
    // The other pools that adapt will make room for the load too.
    for (const auto& [name, others] : model_.adaptation.bounds) {
        if (others.workers) model_.services.at(name).workers = others.workers->most;
    }
}

void Sizing::setRate(double rate) {
    constexpr double kLowestRate = 0.01;
    const double present = demandsOf(model_, Counting::Offered).at(service_).requests;
    model_.scaleLoad(std::max(rate, kLowestRate) / present);
}

std::optional<Observed> Sizing::predictWith(const Setting& setting) {
    Service& service = model_.services.at(service_);
    service.workers = setting.workers;
    service.queue = setting.queueLimit;
    const Prediction prediction = predict(model_, options_);
    if (prediction.overload) return std::nullopt;
    Observed whole;
    for (const auto& [name, response] : prediction.operations) {
        if (serviceOf(name) != service_) continue;
        whole.throughput += response.throughput;
        whole.mean += response.mean.value * response.throughput;
        whole.p95 = std::max(whole.p95, response.p95.value);
    }
    if (whole.throughput > 0) whole.mean /= whole.throughput;
    return whole;
}

/// The configured queue limit is ignored here, or a pool that refused nearly all would pass.
Sizing::Choice Sizing::choose() {
    const double busy = demandsOf(model_, Counting::Offered).at(service_).workers;
    const auto fewest =
        static_cast<int>(std::clamp<double>(std::ceil(busy), bounds_.least, bounds_.most));
    const auto workers =
        leastThat({fewest, bounds_.most}, [&](int count) { return isGood(predictWith({count})); });
    return workers ? Choice{{*workers, ownLimit_}, true} : Choice{shed(), false};
}

Setting Sizing::shed() {
    constexpr int kLongestQueue = 4096;
    constexpr double kNearlyAll = 0.98;
    const auto throughputOf = [&](int workers) {
        return predictWith({workers, workers}).value_or(Observed()).throughput;
    };
    const double most = throughputOf(bounds_.most);
    const int workers = leastThat(bounds_, [&](int count) {
                            return throughputOf(count) >= kNearlyAll * most;
                        }).value_or(bounds_.most);
    const auto tooLong = leastThat({0, ownLimit_.value_or(kLongestQueue)}, [&](int limit) {
        return !isGood(predictWith({workers, limit}));
    });

    // If even a request that never queues is too slow, to refuse others would help nobody.
    if (tooLong == 0) return {most > 0 ? workers : bounds_.most, ownLimit_};
    return {workers, tooLong ? *tooLong - 1 : ownLimit_.value_or(kLongestQueue)};
}

std::optional<double> Sizing::loadRatio() {
    constexpr double kPrecision = 0.05;
    Service& service = model_.services.at(service_);
    service.workers = bounds_.most;
    service.queue.reset();
    Objectives objectives;
    for (const auto& [name, operation] : service.operations) {
        objectives[Model::fullName(service_, name)] = objective_;
    }
    const double load = findCapacity(model_, objectives, options_, kPrecision).load;
    return load > 0 ? std::optional(1 / load) : std::nullopt;
}

}  // namespace spyglass::model
