#include "probes/reports/tally/tally.h"

#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/unit/probes/made_up_profile.h"

namespace spyglass::probes {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class Tally : public testing::Test {
protected:
    void sample(const std::vector<Frame>& frames, std::chrono::nanoseconds time) {
        addStack(profile, frames, time.count());
    }

    [[nodiscard]] std::string report() const { return tallyReport(profile); }

    Profile profile;
};

TEST_F(Tally, HasAHeaderAndItsSections) {
    EXPECT_EQ(tallyReport(bankProfile()), R"(Reporting - 37,500 tallies, 5,000 msec.
Mode cpu: 10,000 samples a second, margin of error 0.46 points, overhead 1.20%.

**Program**
60.0% {3000ms} Account>>deposit:
10.0% {500ms} Bank>>audit
5.0% {250ms} Bank>>run

**Lines**
60.0% {3000ms} bank.st:6  deposit: amount [ balance := balance + amount. "A comment th...
10.0% {500ms} bank.st:5  audit [ accounts do: checker ]
5.0% {250ms} bank.st:3  account deposit: 2.
In the library, and also charged to the lines that called it:
10.0% {500ms} stdlib/Array.st:2  ^self loop ]

**Processes**
65.0% {3250ms} main - <0.1.0>, 1 switch, ready 0ms, blocked 1250ms
10.0% {500ms} auditor - 1,200 processes, 2,400 switches, ready 7ms, blocked 9ms
0.0% {0ms} GET / - 3 requests, 3 switches, ready 0ms, blocked 0ms

**Tree**
65.0% {3250ms} main
  65.0% {3250ms} Bank>>run
    60.0% {3000ms} Account>>deposit:
23.0% {1150ms} (idle)
10.0% {500ms} auditor
  10.0% {500ms} Bank>>audit
    10.0% {500ms} Array>>do:
2.0% {100ms} (gc)

**Leaves**
60.0% {3000ms} Account>>deposit:
23.0% {1150ms} (idle)
10.0% {500ms} Array>>do:
5.0% {250ms} Bank>>run
2.0% {100ms} (gc)

**Memory**
allocated  12,345,678 bytes
used       999 bytes
minor      12 collections, 100.00ms in all, the longest 9.42ms
major      0 slices
)");
}

TEST_F(Tally, ReportsAnEmptyProfile) {
    EXPECT_THAT(report(), testing::StartsWith("Reporting - 0 tallies, 0 msec.\n"));
    EXPECT_THAT(report(), HasSubstr("**Processes**\n\n**Tree**\n\n**Leaves**"));
}

TEST_F(Tally, SaysWhereEachProcessWaitedAndForWhat) {
    profile.mode = ProfileMode::Wall;
    sample({"main", {"Bank>>run", 4}, "Array>>wait", "(sleeping)"}, 60ms);
    sample({"main", {"Bank>>run", 2}}, 10ms);
    sample({"janitor", "Array>>wait", "(waiting for I/O)"}, 20ms);
    sample({"newborn", "(ready to run)"}, 4ms);
    sample({"newborn", {"Bank>>run", 2}, "(ready to run)"}, 6ms);
    EXPECT_THAT(report(), HasSubstr("**Leaves**\n80.0% {80ms} Array>>wait\n"));
    EXPECT_THAT(report(), EndsWith(R"(**Waits**
60.0% {60ms} main - (sleeping) in Bank>>run, bank.st:4
20.0% {20ms} janitor - (waiting for I/O) in Array>>wait, stdlib/Array.st:1
10.0% {10ms} newborn - (ready to run)
)"));
}

TEST_F(Tally, GivesAllocationByMethodLineAndClass) {
    profile = {.mode = ProfileMode::Alloc, .period = 4096};
    addStack(profile, {"main", {"Bank>>run", 2}, "Array>>copy", "(Array)"}, 6000);
    addStack(profile, {"main", {"Bank>>run", 2}, "(Array)"}, 1000);
    addStack(profile, {"main", {"Bank>>run", 2}, "(Account)"}, 3000);
    EXPECT_THAT(report(), HasSubstr("Mode alloc: a sample every 4,096 bytes,"));
    EXPECT_THAT(
        report(),
        HasSubstr("**Leaves**\n60.0% {6000 bytes} Array>>copy\n40.0% {4000 bytes} Bank>>run\n"));
    EXPECT_THAT(report(), HasSubstr("**Lines**\n100.0% {10000 bytes} bank.st:2 "));
    EXPECT_THAT(report(),
                EndsWith("**Classes**\n70.0% {7000 bytes} Array\n30.0% {3000 bytes} Account\n"));
}

TEST_F(Tally, CountsEvenOneCallInAMillion) {
    profile.mode = ProfileMode::Calls;
    addStack(profile, {"main", "run"}, 1);
    addStack(profile, {"main", "run", "often"}, 999'997);
    addStack(profile, {"main", "run", "seldom"}, 2);
    EXPECT_THAT(report(), HasSubstr(R"(**Tree**
100.0% {1000000 calls} main
  100.0% {1000000 calls} run - called 1 time
    100.0% {999997 calls} often
    0.0% {2 calls} seldom

**Leaves**
100.0% {999997 calls} often
0.0% {2 calls} seldom
0.0% {1 call} run
)"));
}

TEST_F(Tally, SaysHowManyCountsHadNoRoom) {
    profile.mode = ProfileMode::Calls;
    for (int count = 1; count <= 600; ++count) {
        addStack(profile, {"main", "method" + std::to_string(count)}, count);
    }
    EXPECT_THAT(report(), HasSubstr("{402 calls} method402\n\n**Leaves**"));
    EXPECT_THAT(report(), HasSubstr("{101 calls} method101\n... 100 more\n"));
}

TEST_F(Tally, CopesWithALinePastTheEndOfItsSource) {
    sample({"main", {"Bank>>run", 7}}, 1ms);
    EXPECT_THAT(report(), HasSubstr("**Lines**\n100.0% {1ms} bank.st:7\n\n"));
}

TEST_F(Tally, LeavesOutWhatTookUnderOnePercent) {
    sample({"main", "heavy"}, 981ms);
    sample({"main", "light"}, 10ms);
    sample({"main", "slight"}, 9ms);
    EXPECT_THAT(report(), HasSubstr("1.0% {10ms} light"));
    EXPECT_THAT(report(), Not(HasSubstr("slight")));
}

TEST_F(Tally, FoldsARunOfTheLibrarysFramesAndItsLightBranches) {
    const std::vector<Frame> server{"main",     "Array>>a", "Array>>b",      "Array>>c",
                                    "Array>>d", "Array>>e", {"Bank>>run", 2}};
    sample(server, 97ms);
    sample({"main", "Array>>a", "Array>>b", "Array>>parse"}, 3ms);
    EXPECT_THAT(report(), HasSubstr(R"(**Tree**
100.0% {100ms} main
  100.0% {100ms} Array>>a - then 3 frames of the library
    97.0% {97ms} Array>>e
      97.0% {97ms} Bank>>run

**Leaves**
97.0% {97ms} Bank>>run
3.0% {3ms} Array>>parse
)"));
}

TEST_F(Tally, KeepsALongChainOnTheScreen) {
    std::vector<Frame> frames{"main"};
    for (int depth = 0; depth < 200; ++depth) {
        frames.emplace_back("step" + std::to_string(depth));
    }
    sample(frames, 1ms);
    EXPECT_THAT(report(), HasSubstr("| 100.0% {1ms} step150\n"));
    EXPECT_THAT(test::linesOf(report()), testing::Each(testing::SizeIs(testing::Lt(100))));
}

TEST_F(Tally, AbridgesDeepRecursionAndCountsItOnce) {
    std::vector<Frame> frames{"main"};
    for (int depth = 0; depth < 50'000; ++depth) {
        frames.insert(frames.end(), {"isEven", "isOdd"});
    }
    frames.emplace_back("leaf");
    sample(frames, 10ms);
    EXPECT_THAT(report(), HasSubstr(R"(**Tree**
100.0% {10ms} main
  100.0% {10ms} isEven
    100.0% {10ms} isOdd
      ... 99,998 more frames of recursion
        100.0% {10ms} leaf

**Leaves**
100.0% {10ms} leaf

)"));
}

TEST_F(Tally, DoesNotTakeNestedLoopsForRecursion) {
    sample({"main", "do:", "[] in run", "do:", "[] in run", "leaf"}, 1ms);
    EXPECT_THAT(report(), Not(HasSubstr("recursion")));
}

TEST_F(Tally, SumsTheLeastBusyOfManyProcesses) {
    profile.processes.assign(119, {"one", {}, 1, false, 1, 1ms});
    EXPECT_THAT(report(), HasSubstr("{100ms} (others) - 100 processes, 100 switches"));
}

TEST_F(Tally, EscapesControlCharactersButNotOtherScripts) {
    sample({"a\nb\x1b[2J\u009b£é\xFF"}, 1ms);
    EXPECT_THAT(report(), HasSubstr(R"(a\x0ab\x1b[2J\x9b£é\xff)"));
}

}  // namespace
}  // namespace spyglass::probes
