#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

/// The vandal may break its own main process, which is a failure and no crash.
TEST(Reflection, CannotCrashTheVm) {
    constexpr int kSeeds = 20;
    int finished = 0;
    for (int seed = 1; seed <= kSeeds; ++seed) {
        const Outcome outcome =
            runSpyglass({"run", "--virtual-clock", "--max-heap", "64M",
                         sourceRoot() / "tests/unit/vm/fixtures/vandal.st", std::to_string(seed)});
        ASSERT_THAT(outcome.status, testing::AnyOf(0, 1)) << "seed " << seed << outcome;
        if (outcome.status == 0) ++finished;
    }
    EXPECT_GT(finished, kSeeds / 2);
}

}  // namespace
}  // namespace spyglass::test
