#include "vm/base/cgroup.h"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/files.h"

namespace spyglass {
namespace {

class Cgroups : public testing::Test {
protected:
    [[nodiscard]] CgroupLimits limitsOf(std::string_view groups) const {
        return CgroupLimits::read(mounts.write("groups", groups), mounts.path());
    }

    test::TemporaryDirectory mounts;
};

TEST_F(Cgroups, TheLeastLimitOnTheWayToTheRootHolds) {
    mounts.write("shop.slice/memory.max", "1073741824\n");
    mounts.write("shop.slice/cpu.max", "max 100000\n");
    mounts.write("shop.slice/web:1.service/memory.max", "max\n");
    mounts.write("shop.slice/web:1.service/cpu.max", "50000 100000\n");
    const CgroupLimits limits = limitsOf("0::/shop.slice/web:1.service\n");
    EXPECT_EQ(limits.memoryBytes, 1 << 30);
    EXPECT_EQ(limits.cores, 0.5);
}

TEST_F(Cgroups, AContainerOfTheFirstVersionSeesOnlyItsOwnGroup) {
    mounts.write("memory/memory.limit_in_bytes", "268435456\n");
    mounts.write("cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
    mounts.write("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    const CgroupLimits limits =
        limitsOf("5:cpuset:/\n4:memory:/docker/1\n3:cpu,cpuacct:/docker/1\n");
    EXPECT_EQ(limits.memoryBytes, 1 << 28);
    EXPECT_EQ(limits.cores, 2);
}

TEST_F(Cgroups, AQuotaThatProgramsShareCountsOnce) {
    mounts.write("shop/cpu.max", "500000 100000\n");
    mounts.write("shop/web/cpu.max", "200000 100000\n");
    mounts.write("shop/db/cpu.max", "50000 100000\n");
    const auto coresOf = [&](const std::vector<std::string>& groups) {
        std::vector<std::filesystem::path> files;
        files.reserve(groups.size());
        for (const std::string& each : groups) {
            files.push_back(mounts.write(std::to_string(files.size()), "0::/" + each + "\n"));
        }
        return CgroupLimits::coresOfAll(files, mounts.path());
    };
    EXPECT_EQ(coresOf({"shop/web", "shop/web", "shop/web/worker"}), 2);
    EXPECT_EQ(coresOf({"shop/web", "shop/db", "shop/db"}), 3);
    EXPECT_EQ(coresOf({"shop/web", "shop/mail", "shop/log"}), 5);
    EXPECT_TRUE(std::isinf(coresOf({"shop/web", "elsewhere"})));
}

TEST_F(Cgroups, ThereMayBeNoLimit) {
    mounts.write("cpu/cpu.cfs_quota_us", "-1\n");
    mounts.write("cpu/cpu.cfs_period_us", "100000\n");
    for (const std::string_view groups : {"1:cpu:/\n0::/\n", "", "nonsense"}) {
        const CgroupLimits limits = limitsOf(groups);
        EXPECT_TRUE(std::isinf(limits.memoryBytes) && std::isinf(limits.cores)) << groups;
    }
}

}  // namespace
}  // namespace spyglass
