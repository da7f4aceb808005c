#include "vm/base/cgroup.h"

#include <algorithm>
#include <fstream>
#include <string>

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

/// A container may have only its own group mounted, so the path's lower folders can be absent.
template <typename Read>
void lowerAlong(double& limit, const fs::path& mount, const fs::path& group, const Read& read) {
    fs::path folder = mount;
    limit = std::min(limit, read(folder));
    for (const fs::path& name : group.relative_path()) {
        if (name == "..") return;  // The group is outside this program's namespace.
        limit = std::min(limit, read(folder /= name));
    }
}

}  // namespace

CgroupLimits CgroupLimits::read(const fs::path& groups, const fs::path& mounts) {
    CgroupLimits limits;
    std::ifstream lines(groups);
    for (std::string id, controllers, group; std::getline(lines, id, ':') &&
                                             std::getline(lines, controllers, ':') &&
                                             std::getline(lines, group);) {
        if (controllers.empty()) {
            lowerAlong(limits.memoryBytes, mounts, group, [](const fs::path& folder) {
                return takeLimit(std::ifstream(folder / "memory.max"));
            });
            lowerAlong(limits.cores, mounts, group, [](const fs::path& folder) {
                double quota = 0;
                double period = 0;
                return std::ifstream(folder / "cpu.max") >> quota >> period ? quota / period
                                                                            : kNoLimit;
            });
        } else if (controllers == "memory") {
            lowerAlong(limits.memoryBytes, mounts / controllers, group, [](const fs::path& folder) {
                return takeLimit(std::ifstream(folder / "memory.limit_in_bytes"));
            });
        } else if (controllers == "cpu" || controllers.starts_with("cpu,")) {
            lowerAlong(limits.cores, mounts / controllers, group, [](const fs::path& folder) {
                return coresFor(takeLimit(std::ifstream(folder / "cpu.cfs_quota_us")),
                                takeLimit(std::ifstream(folder / "cpu.cfs_period_us")));
            });
        }
    }
    return limits;
}

const CgroupLimits& CgroupLimits::own() {
    static const CgroupLimits kOwn = read("/proc/self/cgroup");
    return kOwn;
}

}  // namespace spyglass
