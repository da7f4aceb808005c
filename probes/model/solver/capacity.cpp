#include "probes/model/solver/capacity.h"

#include <cmath>

namespace spyglass::model {

Bottleneck bottleneckOf(const Utilization& utilization) {
    // A worker is busy whenever its processor or its lock is, so those come first, and win a tie.
    constexpr double kTie = 0.02;
    Bottleneck worst;
    const auto consider = [&](const char* kind, const ByName<double>& shares) {
        const double toBeat = worst.kind.empty() ? -1 : worst.utilization + kTie;
        for (const auto& [name, share] : shares) {
            if (share > toBeat && share >= worst.utilization) worst = {kind, name, share};
        }
    };
    consider("machine", utilization.machines);
    consider("host", utilization.hosts);
    consider("lock", utilization.locks);
    consider("workers", utilization.pools);
    return worst;
}

Capacity findCapacity(const Model& model, const Objectives& objectives,
                      const SolverOptions& options, double precision) {
    constexpr double kLightestLoad = 1.0 / 4096;
    Capacity best;
    const auto meets = [&](double load) {
        Capacity trial{load, model};
        trial.model.scaleLoad(load);
        trial.prediction = predict(trial.model, options);
        const bool isGood = worstRatioOf(trial.prediction, objectives, P95Basis::Estimate) <= 1;
        if (!isGood) trial.load = 0;
        if (isGood || best.load == 0) best = std::move(trial);
        return isGood;
    };

    double bad = 1;
    if (meets(1)) {
        bad = 2;
        while (meets(bad)) {
            if (bad >= Capacity::kHighestLoad) return best;
            bad *= 2;
        }
    } else {
        while (!meets(bad / 4)) {
            if (bad / 4 <= kLightestLoad) return best;
            bad /= 4;
        }
    }
    while (bad > best.load * (1 + precision)) {
        const double middle = std::sqrt(bad * best.load);
        if (!meets(middle)) bad = middle;
    }
    return best;
}

}  // namespace spyglass::model
