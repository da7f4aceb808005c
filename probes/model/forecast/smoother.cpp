#include "probes/model/forecast/smoother.h"

#include <cmath>
#include <numeric>

namespace spyglass::model {
namespace {

/// What is left of a trend after each step.
constexpr double kDamping = 0.95;

}  // namespace

std::string Method::name() const {
    if (season > 0) return level == 0 ? "seasonal naive" : "Holt-Winters";
    if (trend > 0) return "damped Holt";
    return level == 1 ? "naive" : "exponential smoothing";
}

std::vector<Method> methodsFor(const std::vector<std::size_t>& seasons) {
    std::vector<Method> methods{{}};
    for (const std::size_t season : seasons) {
        methods.push_back({0, 0, 1, season});
    }
    for (const double trend : {0.0, 0.05, 0.2, 0.6}) {
        for (const double level : {0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0}) {
            methods.push_back({level, trend * level});
        }
    }
    for (const std::size_t season : seasons) {
        for (const double level : {0.02, 0.1, 0.3, 0.6, 0.9}) {
            for (const double seasonal : {0.1, 0.3, 0.7}) {
                methods.push_back({level, 0, seasonal * (1 - level), season});
                methods.push_back({level, 0.1 * level, seasonal * (1 - level), season});
            }
        }
    }
    return methods;
}

void Smoother::observe(double value) {
    if (std::isnan(value)) value = predict(1);
    if (std::isnan(value)) return;
    const std::size_t season = method_.season;
    if (count_ == 0 || count_ < season) {
        level_ = value;
        if (season > 0) offsets_.push_back(value);
    } else {
        const double error = value - predict(1);
        level_ += kDamping * trend_ + method_.level * error;
        trend_ = kDamping * trend_ + method_.trend * error;
        if (season > 0) offsets_[count_ % season] += method_.seasonal * error;
    }
    if (++count_ != season) return;
    level_ = std::reduce(offsets_.begin(), offsets_.end()) / static_cast<double>(season);
    for (double& each : offsets_) {
        each -= level_;
    }
}

double Smoother::predict(std::size_t steps) const {
    if (count_ == 0) return std::nan("");
    if (count_ < method_.season) return level_;
    double value = level_ + trend_ * kDamping;
    if (steps > 1 && trend_ != 0) {
        value = level_ + trend_ * kDamping * (1 - std::pow(kDamping, steps)) / (1 - kDamping);
    }
    return method_.season == 0 ? value : value + offsets_[(count_ + steps - 1) % method_.season];
}

}  // namespace spyglass::model
