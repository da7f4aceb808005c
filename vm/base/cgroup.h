// What the control groups of a program, such as a container's or a systemd unit's, allow it.
#pragma once

#include <filesystem>
#include <limits>
#include <span>

namespace spyglass {

/// The least that the group or any above it allows, in either version of the kernel's interface.
struct CgroupLimits {
    double memoryBytes = std::numeric_limits<double>::infinity();
    double cores = std::numeric_limits<double>::infinity();

    /// `groups` is a file such as /proc/self/cgroup, and `mounts` is where the groups' files are.
    static CgroupLimits read(const std::filesystem::path& groups,
                             const std::filesystem::path& mounts = "/sys/fs/cgroup");

    /// The whole cores that the programs with these `groups` may use between them. A quota that
    /// several share counts once.
    static double coresOfAll(std::span<const std::filesystem::path> groups,
                             const std::filesystem::path& mounts = "/sys/fs/cgroup");

    /// This program's, as they were at the first call.
    static const CgroupLimits& own();
};

}  // namespace spyglass
