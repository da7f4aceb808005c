#include "probes/reports/formats/collapsed.h"

#include <gmock/gmock.h>

#include "probes/support/report_text.h"
#include "tests/support/files.h"
#include "tests/unit/probes/made_up_profile.h"

namespace spyglass::probes {
namespace {

std::int64_t sumOfWeights(const std::string& collapsed) {
    std::int64_t sum = 0;
    for (const std::string& line : test::linesOf(collapsed)) {
        sum += std::stoll(line.substr(line.rfind(' ')));
    }
    return sum;
}

TEST(Collapsed, IsSortedMergedByNameAndInMicroseconds) {
    EXPECT_EQ(writeCollapsed(bankProfile()), R"((gc) 100000
(idle) 1150000
auditor;Bank>>audit;Array>>do: 500000
main;Bank>>run 250000
main;Bank>>run;Account>>deposit: 3000000
)");
}

TEST(Collapsed, GivesBytesAndCallsAsTheyAre) {
    for (const ProfileMode mode : {ProfileMode::Alloc, ProfileMode::Calls}) {
        Profile profile{.mode = mode};
        addStack(profile, {"main", "run"}, 17);
        EXPECT_EQ(writeCollapsed(profile), "main;run 17\n");
    }
}

TEST(Collapsed, RoundsSoThatTheWeightsAddUpToTheElapsedTime) {
    Profile profile;
    for (int index = 0; index < 1000; ++index) {
        addStack(profile, {"main", std::to_string(index)}, index % 2 == 0 ? 400 : 1400);
    }
    EXPECT_EQ(sumOfWeights(writeCollapsed(profile)), 900);
}

TEST(Collapsed, KeepsEachNameOneFrame) {
    const std::string collapsed = writeCollapsed(hostileProfile());
    EXPECT_TRUE(isUtf8(collapsed));
    EXPECT_THAT(test::linesOf(collapsed), testing::SizeIs(hostileNames().size()));
    EXPECT_THAT(test::linesOf(collapsed),
                testing::Each(testing::MatchesRegex("[^;\r]+;[^;\r]+ 1000")));
}

TEST(Collapsed, KeepsTheRootAndTheWeightOfVeryDeepStacks) {
    const std::string collapsed = writeCollapsed(recursiveProfile(10'000));
    EXPECT_LT(collapsed.size(), 40'000'000U);
    EXPECT_EQ(sumOfWeights(collapsed), 10'000'000);
    for (const std::string& line : test::linesOf(collapsed)) {
        ASSERT_TRUE(line.starts_with("main;Deep>>even"));
    }
}

}  // namespace
}  // namespace spyglass::probes
