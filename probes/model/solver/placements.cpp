#include "probes/model/solver/placements.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace spyglass::model {
namespace {

/// A bit for each host of the fleet.
using HostSet = std::uint64_t;

/// A HostSet for each service.
using Layout = std::vector<HostSet>;

struct PlacedService {
    std::string name;
    double processor = 0;
    std::vector<double> calls;  ///< Calls a second, to each service.
    HostSet present = 0;        ///< Those of its present hosts that the fleet has.
    int presentCount = 0;
    Range replicas;
    bool mayMove = false;
};

/// The mean number of requests at a processor. It keeps rising past full, to steer the search back.
double queueLengthAt(double utilization) {
    constexpr double kNearlyFull = 0.99;
    const double share = std::min(utilization, kNearlyFull);
    return share / (1 - share) + 1e4 * std::pow(utilization - share + 1, 2) - 1e4;
}

class Placer {
public:
    Placer(const Model& model, const ByName<ServiceDemand>& demands, const ByName<Host>& hosts,
           std::span<const Tactic> tactics)
        : model_(model), hosts_(hosts.begin(), hosts.end()) {
        for (const auto& [name, service] : model.services) {
            services_.push_back(placedServiceFor(name, service, demands.at(name), tactics));
        }
    }

    /// Starts from three layouts: as things are, as narrow as may be, and as wide.
    [[nodiscard]] std::vector<Placement> propose() const {
        std::vector<Layout> layouts(3);
        for (const PlacedService& placed : services_) {
            const Range range = placed.replicas;
            const int usual = std::clamp(placed.presentCount, range.least, range.most);
            layouts[0].push_back(resized(placed.present, usual));
            layouts[1].push_back(resized(placed.present, range.least));
            layouts[2].push_back(resized(placed.present, range.most));
        }
        std::erase_if(layouts, [this](const Layout& each) { return !isAllowed(each); });
        for (std::size_t index = layouts.size(); index > 0; --index) {
            layouts.push_back(improved(layouts[index - 1]));
        }
        std::ranges::sort(layouts, {}, [this](const Layout& each) { return scoreOf(each); });
        std::vector<Placement> placements(layouts.size());
        std::ranges::transform(layouts, placements.begin(),
                               [this](const Layout& each) { return placementOf(each); });
        return placements;
    }

private:
    [[nodiscard]] PlacedService placedServiceFor(const std::string& name, const Service& service,
                                                 const ServiceDemand& demand,
                                                 std::span<const Tactic> tactics) const {
        const auto found = model_.adaptation.bounds.find(name);
        static const Bounds none;
        const Bounds& bounds = found == model_.adaptation.bounds.end() ? none : found->second;
        const auto may = [&](Tactic tactic) {
            return !bounds.isPinned && std::ranges::count(tactics, tactic) > 0;
        };
        PlacedService placed{name, demand.processor};
        for (const auto& [callee, each] : model_.services) {
            placed.calls.push_back(demand.calls.contains(callee) ? demand.calls.at(callee) : 0);
        }
        for (std::size_t host = 0; host < hosts_.size(); ++host) {
            if (std::ranges::count(service.hosts, hosts_[host].first) == 0) continue;
            placed.present |= HostSet{1} << host;
        }
        placed.presentCount = static_cast<int>(service.hosts.size());
        placed.replicas = may(Tactic::Replicate)
                              ? bounds.replicas.value_or(Range{1, model_.adaptation.mostHosts})
                              : Range{placed.presentCount, placed.presentCount};
        placed.mayMove = may(Tactic::Move);
        return placed;
    }

    /// With the first hosts added or taken away, until it has that many or the fleet has no more.
    [[nodiscard]] HostSet resized(HostSet set, int count) const {
        for (std::size_t host = 0; host < hosts_.size(); ++host) {
            if (std::popcount(set) < count) set |= HostSet{1} << host;
            if (std::popcount(set) > count) set &= ~(HostSet{1} << host);
        }
        return set;
    }

    [[nodiscard]] bool isAllowed(const Layout& layout) const {
        return std::ranges::equal(layout, services_, [](HostSet set, const PlacedService& placed) {
            const int count = std::popcount(set);
            const int kept = std::popcount(set & placed.present);
            return count >= placed.replicas.least && count <= placed.replicas.most &&
                   (placed.mayMove || kept == std::min(count, placed.presentCount));
        });
    }

    /// Changes one host of one service at a time, for as long as that helps.
    [[nodiscard]] Layout improved(Layout layout) const {
        double best = scoreOf(layout);
        const auto tryChange = [&](HostSet& set, HostSet change) {
            set ^= change;
            const double score = isAllowed(layout) ? scoreOf(layout) : best;
            if (score >= best) set ^= change;
            best = std::min(best, score);
        };
        for (double before = best + 1; best < before;) {
            before = best;
            for (HostSet& set : layout) {
                for (std::size_t one = 0; one < hosts_.size(); ++one) {
                    for (std::size_t other = one; other < hosts_.size(); ++other) {
                        tryChange(set, HostSet{1} << one | HostSet{1} << other);
                    }
                }
            }
        }
        return layout;
    }

    /// About the number of requests under way, and a little for each change and each replica.
    [[nodiscard]] double scoreOf(const Layout& layout) const {
        constexpr double kBother = 0.01;
        double score = 0;
        std::vector<double> work(services_.size());
        for (std::size_t from = 0; from < services_.size(); ++from) {
            work[from] += services_[from].processor;
            score += kBother * (std::popcount(layout[from] ^ services_[from].present) +
                                std::popcount(layout[from]));
            for (std::size_t to = 0; to < services_.size(); ++to) {
                const double near = std::popcount(layout[from] & layout[to]);
                const double pairs = std::popcount(layout[from]) * std::popcount(layout[to]);
                const double far = services_[from].calls[to] * (1 - near / pairs);
                work[from] += far * Seconds(model_.link.send).count();
                work[to] += far * Seconds(model_.link.receive).count();
                score += far * 2 * Seconds(model_.link.latency).count();
            }
        }
        for (std::size_t host = 0; host < hosts_.size(); ++host) {
            double load = 0;
            for (std::size_t each = 0; each < services_.size(); ++each) {
                if ((layout[each] >> host & 1) != 0)
                    load += work[each] / std::popcount(layout[each]);
            }
            score += queueLengthAt(load / hosts_[host].second.speed);
        }
        return score;
    }

    [[nodiscard]] Placement placementOf(const Layout& layout) const {
        Placement placement;
        for (std::size_t each = 0; each < services_.size(); ++each) {
            for (std::size_t host = 0; host < hosts_.size(); ++host) {
                if ((layout[each] >> host & 1) == 0) continue;
                placement[services_[each].name].push_back(hosts_[host].first);
            }
        }
        return placement;
    }

    const Model& model_;
    std::vector<std::pair<std::string, Host>> hosts_;
    std::vector<PlacedService> services_;
};

}  // namespace

std::vector<Placement> proposePlacements(const Model& model, const ByName<ServiceDemand>& demands,
                                         const ByName<Host>& hosts,
                                         std::span<const Tactic> tactics) {
    return Placer(model, demands, hosts, tactics).propose();
}

}  // namespace spyglass::model
