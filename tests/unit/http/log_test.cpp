#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::MatchesRegex;

std::vector<std::string> logOf(std::string_view script) {
    const Outcome outcome = runScript(script);
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(outcome.out, "");
    return linesOf(outcome.err);
}

TEST(Log, WritesTheTimeTheLevelAndTheProcess) {
    EXPECT_THAT(
        logOf("Log info: 'ready'"),
        ElementsAre(MatchesRegex(
            R"([0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:]{8}\.[0-9]{3}Z INFO <0\.[0-9]+\.0> ready)")));
}

TEST(Log, ShowsOnlyWhatReachesItsLevel) {
    EXPECT_THAT(logOf("Log debug: [1 / 0]; info: 1/2; level: #debug; debug: ['lazy']."
                      "Log level: 'warning'; info: 0; warning: #(1); error: nil."
                      "Log level: #off; error: 0"),
                ElementsAre(EndsWith("> (1/2)"), HasSubstr(" DEBUG "), HasSubstr(" WARNING "),
                            HasSubstr(" ERROR ")));
}

TEST(Log, RefusesAnUnknownLevel) {
    EXPECT_THAT(runScript("Log level: #loud").err, HasSubstr("#error or #off, not #loud"));
}

TEST(Log, KeepsTextOnItsLine) {
    EXPECT_THAT(logOf("Log info: (#(233 13 10 27 133 8232) collect: #asCharacter as: String)"),
                ElementsAre(EndsWith(R"(é\r\n\u001B\u0085\u2028)")));
}

TEST(Log, NeverMixesTheLinesOfProcesses) {
    const Outcome outcome = runSpyglass(
        {"eval", "--time-slice", "0",
         "((1 to: 4) collect: [:n | [25 timesRepeat: [Log info: 'line']] spawn]) do: #join"});
    EXPECT_THAT(
        linesOf(outcome.err),
        testing::AllOf(testing::SizeIs(100), testing::Each(MatchesRegex("[^ ]+ INFO [^ ]+ line"))));
}

}  // namespace
}  // namespace spyglass::test
