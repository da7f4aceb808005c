#include "probes/reports/formats/profile_diff.h"

#include <gmock/gmock.h>

#include "probes/reports/formats/collapsed.h"
#include "probes/reports/pprof/pprof.h"
#include "tests/unit/probes/made_up_profile.h"

namespace spyglass::probes {
namespace {

using testing::HasSubstr;

Profile collapsed(std::string_view text) {
    return readProfile(text, "a.folded");
}

TEST(ProfileDiff, ShowsWhatGotSlowerThenItsCallersThenWhatMayBeChance) {
    Profile before = bankProfile();
    addStack(before, {"main", "Bank>>close"}, 300 * kMillisecond);
    Profile after = bankProfile();
    addStack(after, {"main", "Bank>>run", "Account>>deposit:"}, 1500 * kMillisecond);
    addStack(after, {"main", "Bank>>run", "Bank>>log"}, 50 * kMillisecond);
    addStack(after, {"auditor", "Bank>>audit", "Array>>do:"}, 10 * kMillisecond);
    addStack(after, {"(idle)"}, 9000 * kMillisecond);
    addStack(after, {"(off cpu)"}, 4000 * kMillisecond);
    EXPECT_EQ(
        diffReport(before, after),
        R"(Comparing cpu profiles, without idle and off-cpu time. A change marked ~ is within the margin of error.
In all, 4150.0ms before and 5410.0ms after: +1260.0ms, +30.4%

**Slower**
 self before   self after           self change           total change
    3000.0ms     4500.0ms    +1500.0ms   +50.0%     +1500.0ms   +50.0%   Account>>deposit:
       0.0ms       50.0ms      +50.0ms      new       +50.0ms      new   Bank>>log
     250.0ms      250.0ms        0.0ms     0.0%     +1550.0ms   +47.7%   Bank>>run
     500.0ms      510.0ms      +10.0ms    +2.0%~      +10.0ms    +2.0%~  Array>>do:

**Faster**
 self before   self after           self change           total change
     300.0ms        0.0ms     -300.0ms  -100.0%      -300.0ms  -100.0%   Bank>>close
)");
}

TEST(ProfileDiff, LeavesOffCpuTimeOutOfCollapsedStacks) {
    EXPECT_THAT(diffReport(collapsed("main;run 50"), collapsed("main;run 50\n(off cpu) 900")),
                HasSubstr("In all, 50 before and 50 after"));
}

TEST(ProfileDiff, GivesCollapsedStacksTheModeOfTheOtherProfile) {
    const Profile saved = collapsed(writeCollapsed(bankProfile()));
    EXPECT_EQ(diffReport(saved, bankProfile()), diffReport(bankProfile(), bankProfile()));
    EXPECT_EQ(diffReport(bankProfile(), saved), diffReport(bankProfile(), bankProfile()));
    EXPECT_THAT(diffReport(saved, saved),
                HasSubstr("**Slower**\nNothing.\n\n**Faster**\nNothing.\n"));
}

TEST(ProfileDiff, GuessesNoUnitForTwoCollapsedFiles) {
    const std::string report =
        diffReport(collapsed("main;run;(Array) 1000"), collapsed("main;run;(Set) 3000"));
    EXPECT_THAT(report, HasSubstr("1,000 before and 3,000 after"));
    EXPECT_THAT(report, HasSubstr("+2,000  +200.0%   run\n"));
}

TEST(ProfileDiff, ShowsEvenOneMoreCall) {
    Profile before{.mode = ProfileMode::Calls};
    addStack(before, {"main", "run"}, 1'000'000);
    Profile after = before;
    addStack(after, {"main", "run"}, 1);
    EXPECT_THAT(diffReport(before, after), HasSubstr("+1    +0.0%   run\n\n**Less**"));
}

TEST(ProfileDiff, HeedsTheMarginOfASavedProfile) {
    const auto saved = [](std::int64_t bytes, double margin) {
        Profile profile{.mode = ProfileMode::Alloc, .period = 100, .marginOfError = margin};
        addStack(profile, {"main", "run"}, bytes);
        return readProfile(writePprof(profile), "a.pprof");
    };
    EXPECT_THAT(diffReport(saved(1'000'000, 0.01), saved(1'100'000, 0.01)),
                HasSubstr("+10.0%   run"));
    EXPECT_THAT(diffReport(saved(1'000'000, 0.05), saved(1'100'000, 0.05)),
                HasSubstr("+10.0%~  run"));
}

TEST(ProfileDiff, CountsRecursionOnce) {
    EXPECT_THAT(diffReport(recursiveProfile(1000), recursiveProfile(2000)),
                HasSubstr("+500.0ms  +100.0%     +1000.0ms  +100.0%   Deep>>even\n"));
}

TEST(ProfileDiff, RefusesDifferentModes) {
    EXPECT_THAT([] { diffReport({}, {.mode = ProfileMode::Alloc}); },
                testing::ThrowsMessage<std::invalid_argument>(
                    HasSubstr("mode cpu with one of mode alloc")));
}

}  // namespace
}  // namespace spyglass::probes
