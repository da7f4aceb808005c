// What one service needs, in a given model, to meet its objective.
#pragma once

#include <optional>
#include <string>

#include "probes/model/solver/objectives.h"

namespace spyglass::model {

struct Setting {
    int workers = 1;
    std::optional<int> queueLimit;
};

class Sizing {
public:
    /// Some load must reach the service.
    Sizing(Model model, std::string service, Range bounds, Milliseconds objective,
           SolverOptions options);

    /// Scales the model's whole load, so that the service gets that many requests a second.
    void setRate(double rate);

    /// The fewest workers that will do. If none will, it refuses as few requests as it can.
    struct Choice {
        Setting setting;
        bool isEnough;
    };
    Choice choose();

    /// The load, as a share of the most that this VM could take. None if it can take no load.
    std::optional<double> loadRatio();

    /// Over all the service's operations, with the worst one's p95. None for an overload.
    std::optional<Observed> predictWith(const Setting& setting);

private:
    [[nodiscard]] bool isGood(const std::optional<Observed>& response) const {
        return response && response->p95 <= objective_;
    }
    Setting shed();

    Model model_;
    std::string service_;
    Range bounds_;
    Milliseconds objective_;
    SolverOptions options_;
    std::optional<int> ownLimit_;
};

}  // namespace spyglass::model
