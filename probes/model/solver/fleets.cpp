#include "probes/model/solver/fleets.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace spyglass::model {
namespace {

/// A fleet takes the hosts of a kind in this order, so that a plan changes as little as it can.
int precedenceOf(const Model& model, const std::string& host) {
    int claim = 0;
    for (const auto& [name, service] : model.services) {
        if (std::ranges::count(service.hosts, host) == 0) continue;
        const auto bounds = model.adaptation.bounds.find(name);
        const bool isPinned = bounds != model.adaptation.bounds.end() && bounds->second.isPinned;
        claim = std::max(claim, isPinned ? 2 : 1);
    }
    return claim;
}

}  // namespace

FleetsByCost::FleetsByCost(const Model& model) : model_(model) {
    for (const int claim : {2, 1, 0}) {
        for (const auto& [name, host] : model.hosts) {
            if (precedenceOf(model, name) == claim) kindOf(host).names.push_back(name);
        }
    }
    for (const auto& [name, host] : model.hosts) {
        kindOf({host.speed, host.cost, host.slice});
    }
    waiting_.insert({0, 0, std::vector<int>(kinds_.size())});
    next();
}

FleetsByCost::Kind& FleetsByCost::kindOf(const Host& host) {
    const auto known = std::ranges::find_if(kinds_, [&](const Kind& each) {
        return each.host.speed == host.speed && each.host.cost == host.cost &&
               each.host.machine == host.machine;
    });
    if (known != kinds_.end()) return *known;
    return kinds_.emplace_back(Kind{{host.speed, host.cost, host.slice, host.machine}});
}

ByName<Host> FleetsByCost::next() {
    if (waiting_.empty()) return {};
    const Choice choice = waiting_.extract(waiting_.begin()).value();

    // Adding only from its last kind on reaches each choice exactly once.
    for (std::size_t index = kinds_.size(); index-- > 0;) {
        const Kind& kind = kinds_[index];
        Choice larger{choice.cost + kind.host.cost, choice.size + 1, choice.counts};
        const bool exists =
            ++larger.counts[index] <= std::ssize(kind.names) || kind.host.machine.empty();
        if (exists && larger.size <= model_.adaptation.mostHosts) waiting_.insert(larger);
        if (choice.counts[index] > 0) break;
    }

    ByName<Host> hosts;
    int newCount = 0;
    for (std::size_t index = 0; index < kinds_.size(); ++index) {
        const Kind& kind = kinds_[index];
        for (std::size_t taken = 0; std::cmp_less(taken, choice.counts[index]); ++taken) {
            std::string name = taken < kind.names.size() ? kind.names[taken] : "";
            while (name.empty() || (taken >= kind.names.size() && model_.hosts.contains(name))) {
                name = fmt::format("new-{}", ++newCount);
            }
            hosts[name] = kind.host;
        }
    }
    return hosts;
}

}  // namespace spyglass::model
