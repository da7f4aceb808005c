#pragma once

#include <set>
#include <string>
#include <vector>

#include "probes/model/model.h"

namespace spyglass::model {

/// Answers sets of hosts, the cheapest first: those of the model, and more of the same kinds.
class Fleets {
public:
    explicit Fleets(const Model& model);

    /// Empty once there are no more.
    ByName<Host> next();

private:
    /// Hosts that differ in nothing that counts. Only one with a core to itself can be had again.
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
