#include "probes/report/tally.h"

#include <gmock/gmock.h>

#include "tests/support/files.h"

namespace spyglass::probes {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class Tally : public testing::Test {
protected:
    void sample(const std::vector<std::string>& frames, std::chrono::nanoseconds time,
                std::int64_t tallies = 1) {
        StackId stack = StackId::Root;
        for (const std::string& frame : frames) {
            stack = profile.stacks.push(stack, profile.stacks.internFrame({.name = frame}));
        }
        profile.add(stack, {tallies, time.count()});
        profile.elapsed += time;
    }

    [[nodiscard]] std::string report() const { return tallyReport(profile); }

    Profile profile;
};

TEST_F(Tally, HasAHeaderAndFourSections) {
    sample({"main", "Bank>>run", "Account>>deposit:"}, 3000ms, 30'000);
    sample({"main", "Bank>>run", "Bank>>audit", "Account>>deposit:"}, 500ms, 5'000);
    sample({"main", "Bank>>run"}, 250ms, 10'975);
    sample({"(idle)"}, 1250ms, 0);
    profile.processes = {{"worker", {}, 1200, false, 2400, 0ms, 7ms, 9ms},
                         {"main", {}, 1, false, 1, 3750ms, 0ms, 1250ms}};
    profile.minor = {12, 3500us, 420us};
    profile.allocatedBytes = 12'345'678;
    profile.usedBytes = 999;

    EXPECT_EQ(report(), R"(Reporting - 45,975 tallies, 5,000 msec.

**Tree**
75.0% {3750ms} main
  75.0% {3750ms} Bank>>run
    60.0% {3000ms} Account>>deposit:
    10.0% {500ms} Bank>>audit
      10.0% {500ms} Account>>deposit:
25.0% {1250ms} (idle)

**Leaves**
70.0% {3500ms} Account>>deposit:
25.0% {1250ms} (idle)
5.0% {250ms} Bank>>run

**Processes**
75.0% {3750ms} main - 1 switch, ready 0ms, blocked 1250ms
0.0% {0ms} worker - 1,200 processes, 2,400 switches, ready 7ms, blocked 9ms

**Memory**
allocated  12,345,678 bytes
used       999 bytes
minor      12 collections, 3.50ms in all, the longest 0.42ms
major      0 collections
)");
}

TEST_F(Tally, ReportsAnEmptyProfile) {
    EXPECT_THAT(tallyReport({}), testing::StartsWith("Reporting - 0 tallies, 0 msec.\n\n**Tree**"));
}

TEST_F(Tally, LeavesOutWhatTookUnderOnePercent) {
    sample({"main", "heavy"}, 981ms);
    sample({"main", "light"}, 10ms);
    sample({"main", "slight"}, 9ms);
    EXPECT_THAT(report(), HasSubstr("1.0% {10ms} light"));
    EXPECT_THAT(report(), Not(HasSubstr("slight")));
}

TEST_F(Tally, KeepsALongChainOnTheScreen) {
    std::vector<std::string> frames(200);
    for (int depth = 0; std::string & frame : frames) {
        frame = "step" + std::to_string(depth++);
    }
    sample(frames, 1ms);
    EXPECT_THAT(report(), HasSubstr("| 100.0% {1ms} step150\n"));
    EXPECT_THAT(test::linesOf(report()), testing::Each(testing::SizeIs(testing::Lt(80))));
}

TEST_F(Tally, AbridgesDeepRecursionAndCountsItOnce) {
    std::vector<std::string> frames{"main"};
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
    sample({"a\nb\x1b[2J\u009b£é"}, 1ms);
    EXPECT_THAT(report(), HasSubstr(R"(a\x0ab\x1b[2J\x9b£é)"));
}

}  // namespace
}  // namespace spyglass::probes
