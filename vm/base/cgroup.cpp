#include "vm/base/cgroup.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <string>
#include <vector>

namespace spyglass {
namespace {

namespace fs = std::filesystem;

constexpr double kNoLimit = std::numeric_limits<double>::infinity();

/// No limit is written as `max` or -1, or the file is absent.
double takeLimit(std::istream&& file) {
    double limit = 0;
    return file >> limit && limit > 0 ? limit : kNoLimit;
}

double coresFor(double quota, double period) {
    return period == kNoLimit ? kNoLimit : quota / period;
}

/// The limit of each group that a program is in, from the topmost down.
using Chain = std::vector<std::pair<fs::path, double>>;

/// A container may have only its own group mounted, so the path's lower folders can be absent.
template <typename Read>
void readAlong(Chain& chain, const fs::path& mount, const fs::path& group, const Read& read) {
    fs::path folder = mount;
    chain.emplace_back(folder, read(folder));
    for (const fs::path& name : group.relative_path()) {
        if (name == "..") return;  // The group is outside this program's namespace.
        folder /= name;
        chain.emplace_back(folder, read(folder));
    }
}

struct Chains {
    Chain memory;
    Chain cores;
};

Chains readChains(const fs::path& groups, const fs::path& mounts) {
    Chains chains;
    std::ifstream lines(groups);
    for (std::string id, controllers, group; std::getline(lines, id, ':') &&
                                             std::getline(lines, controllers, ':') &&
                                             std::getline(lines, group);) {
        if (controllers.empty()) {
            readAlong(chains.memory, mounts, group, [](const fs::path& folder) {
                return takeLimit(std::ifstream(folder / "memory.max"));
            });
            readAlong(chains.cores, mounts, group, [](const fs::path& folder) {
                double quota = 0;
                double period = 0;
                return std::ifstream(folder / "cpu.max") >> quota >> period ? quota / period
                                                                            : kNoLimit;
            });
        } else if (controllers == "memory") {
            readAlong(chains.memory, mounts / controllers, group, [](const fs::path& folder) {
                return takeLimit(std::ifstream(folder / "memory.limit_in_bytes"));
            });
        } else if (controllers == "cpu" || controllers.starts_with("cpu,")) {
            readAlong(chains.cores, mounts / controllers, group, [](const fs::path& folder) {
                return coresFor(takeLimit(std::ifstream(folder / "cpu.cfs_quota_us")),
                                takeLimit(std::ifstream(folder / "cpu.cfs_period_us")));
            });
        }
    }
    std::erase_if(chains.cores, [](const auto& each) { return each.second == kNoLimit; });
    return chains;
}

double leastIn(const Chain& chain) {
    double least = kNoLimit;
    for (const auto& [folder, limit] : chain) {
        least = std::min(least, limit);
    }
    return least;
}

/// What the chains allow from that depth down. Above it they are all the same.
double coresBelow(const std::vector<Chain>& chains, std::size_t depth) {
    std::map<Chain::value_type, std::vector<Chain>> byGroup;
    for (const Chain& each : chains) {
        if (each.size() == depth) return kNoLimit;
        byGroup[each[depth]].push_back(each);
    }
    double sum = 0;
    for (const auto& [group, members] : byGroup) {
        sum += std::min(std::ceil(group.second), coresBelow(members, depth + 1));
    }
    return sum;
}

}  // namespace

CgroupLimits CgroupLimits::read(const fs::path& groups, const fs::path& mounts) {
    const Chains chains = readChains(groups, mounts);
    return {leastIn(chains.memory), leastIn(chains.cores)};
}

double CgroupLimits::coresOfAll(std::span<const fs::path> groups, const fs::path& mounts) {
    std::vector<Chain> chains;
    for (const fs::path& each : groups) {
        chains.push_back(readChains(each, mounts).cores);
    }
    return coresBelow(chains, 0);
}

const CgroupLimits& CgroupLimits::own() {
    static const CgroupLimits kOwn = read("/proc/self/cgroup");
    return kOwn;
}

}  // namespace spyglass
