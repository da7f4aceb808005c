// Whether the tally tells the truth where the classic MessageTally does not. The margins hold on a
// loaded machine, where much of the elapsed time may be off the processor.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kWorker = R"(
    Object subclass: Worker [
        count [ 1 to: 20000 do: [:each | each bitAnd: 7] ]
        workFor: milliseconds [
            | end |
            end := Time nanosecondClock + (milliseconds * 1000000).
            [Time nanosecondClock < end] whileTrue: [self count]
        ]
        early [ self workFor: 100 ]
        late [ self workFor: 100 ]
    ]
)";

/// What a script prints, read as one report.
class Tally {
public:
    explicit Tally(const std::string& script) {
        const Outcome outcome = runScript(std::string(kWorker) + script);
        EXPECT_TRUE(outcome.status == 0 && outcome.err.empty()) << outcome;
        text_ = outcome.out;
    }

    [[nodiscard]] const std::string& text() const { return text_; }

    /// The sum of the percentages of a section's rows that contain the name.
    [[nodiscard]] double share(const std::string& section, std::string_view name = "") const {
        double sum = 0;
        bool isInside = false;
        for (const std::string& line : linesOf(text_)) {
            if (line.starts_with("**")) isInside = line == "**" + section + "**";
            double percent = 0;
            if (isInside && line.find(name) != std::string::npos &&
                std::istringstream(line) >> percent) {
                sum += percent;
            }
        }
        return sum;
    }

    /// The same, as a percentage of the time that was not off the processor.
    [[nodiscard]] double shareOnCpu(const std::string& section, std::string_view name) const {
        return 100 * share(section, name) / (100 - share("Leaves", "(off cpu)"));
    }

    [[nodiscard]] double milliseconds() const {
        constexpr std::string_view kBefore = "tallies, ";
        std::string rest = text_.substr(text_.find(kBefore) + kBefore.size());
        std::erase(rest, ',');
        return std::stod(rest);
    }

private:
    std::string text_;
};

TEST(Tally, SeesAnotherProcessOfAHigherPriority) {
    const Tally tally(
        "MessageTally spyOn: [([Worker new workFor: 500] forkAt: 79 named: 'busy') join]");
    EXPECT_GT(tally.shareOnCpu("Leaves", "Worker>>count"), 70) << tally.text();
    EXPECT_GT(tally.share("Processes", "busy"), 70) << tally.text();
}

TEST(Tally, ChargesALongPrimitiveAndNotTheSendAfterIt) {
    const Tally tally(R"(
        bytes := ByteArray new: 32000000.
        MessageTally spyOn: [1 to: 100 do: [:each | bytes atAllPut: each. 'a' , 'b']])");
    EXPECT_GT(tally.shareOnCpu("Leaves", ">>atAllPut:"), 70) << tally.text();
}

TEST(Tally, CallsASleeperIdle) {
    const Tally tally(R"(
        [[(Delay forMilliseconds: 1) wait] repeat] forkAt: 50.
        AndreasSystemProfiler spyAt: 79 on: [(Delay forMilliseconds: 600) wait])");
    EXPECT_GT(tally.shareOnCpu("Leaves", "(idle)"), 60) << tally.text();
}

TEST(Tally, SeesWorkThatKeepsStepWithADelay) {
    const Tally tally(R"(
        [[(Delay forMilliseconds: 5) wait. Worker new workFor: 5] repeat] forkAt: 50.
        MessageTally spyFor: 0.6)");
    EXPECT_GT(tally.shareOnCpu("Tree", "Worker>>workFor:"), 10) << tally.text();
    EXPECT_GT(tally.share("Leaves", "(idle)"), 10) << tally.text();
}

TEST(Tally, WeightsAddUpToTheElapsedTime) {
    const Tally tally(R"(
        MessageTally spyOn: [
            Worker new workFor: 200.
            (Delay forMilliseconds: 200) wait.
            Smalltalk garbageCollect])");
    EXPECT_GE(tally.milliseconds(), 400) << tally.text();
    EXPECT_NEAR(tally.share("Leaves"), 100, 5) << tally.text();
    const double idle = tally.share("Leaves", "(idle)") / 100 * tally.milliseconds();
    EXPECT_GT(idle, 100) << tally.text();
    EXPECT_LT(idle, tally.milliseconds() - 195) << tally.text();
}

TEST(Tally, ProfilesNest) {
    const Tally outer(
        "MessageTally spyOn: [Worker new early. MessageTally profile: [Worker new late]]");
    EXPECT_GT(outer.share("Tree", "Worker>>early"), 0) << outer.text();
    EXPECT_GT(outer.share("Tree", "Worker>>late"), 0) << outer.text();

    const Tally inner(
        "MessageTally profile: [Worker new early. MessageTally spyOn: [Worker new late]]");
    EXPECT_EQ(inner.share("Tree", "Worker>>early"), 0) << inner.text();
    EXPECT_GT(inner.share("Tree", "Worker>>late"), 0) << inner.text();
}

TEST(Tally, NeverBlamesALineThatRanOnlyInAnEarlierProfile) {
    const Tally tally(R"(
        Worker extend [
            go: early times: count [
                early ifTrue: [
                    1 to: count do: [:each | each // 7]]
                ifFalse: [
                    1 to: count do: [:each | each // 9]] ] ]
        MessageTally profile: [Worker new go: true times: 20000000].
        MessageTally spyOn: [Worker new go: false times: 100000])");
    EXPECT_THAT(tally.text(), testing::Not(HasSubstr("each // 7")));
}

TEST(Tally, IsPrintedHoweverTheBlockEnds) {
    EXPECT_THAT(
        Tally("(MessageTally spyAllOn: [#answer]) printNl").text(),
        testing::AllOf(testing::StartsWith("Reporting - "), testing::EndsWith("#answer\n")));
    const Outcome failed = runScript("MessageTally spyOn: [1 / 0]");
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.out, HasSubstr("**Leaves**"));
}

}  // namespace
}  // namespace spyglass::test
