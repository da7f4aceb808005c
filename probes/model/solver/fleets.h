#pragma once

#include <set>
#include <string>
#include <vector>

#include "probes/model/model.h"

namespace spyglass::model {

/// Enumerates fleets, which are sets of hosts: the model's, and more of the same kinds.
class FleetsByCost {
public:
    explicit FleetsByCost(const Model& model);

    /// The cheapest fleet not yet answered. Empty once there are no more.
    ByName<Host> next();

private:
    /// Interchangeable hosts. Only a kind with a core to itself can be added to.
    struct Kind {
        Host host;
        std::vector<std::string> names;
    };

    struct Choice {
        double cost;
        int size;
        std::vector<int> counts;  ///< By kind.

        auto operator<=>(const Choice&) const = default;
    };

    Kind& kindOf(const Host& host);

    const Model& model_;
    std::vector<Kind> kinds_;
    std::set<Choice> waiting_;
};

}  // namespace spyglass::model
