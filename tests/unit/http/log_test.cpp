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

TEST(Log, WritesFieldsAsJson) {
    EXPECT_THAT(
        logOf("Log info: 'paid' with: {#order -> 7. #by -> 'a b'}. Log format: #json."
              "Log info: 'paid' with: {#level -> #(1). #at -> (3 @ 4). #text -> String lf}"),
        ElementsAre(EndsWith(R"(> paid order=7 by="a b")"),
                    MatchesRegex(R"(\{"time":"[^"]+Z","level":"info","pid":1,"message":"paid",)"
                                 R"re("field_level":\[1\],"at":"\(?3@4\)?","text":"\\n"\})re")));
}

TEST(Log, GivesAHandlersLinesAndTheServersTheSameTrace) {
    const std::string trace = "4bf92f3577b34da6a3ce929d0e0e4736";
    EXPECT_THAT(logOf(R"(
        Log format: #json.
        server := HttpServer new logRequests; get: '/a' do: [Log info: 'mine'. 1 / 0]; listenOn: 0.
        HttpClient new
            header: 'traceparent' put: '00-)" +
                      trace + R"(-00f067aa0ba902b7-01';
            get: 'http://127.0.0.1:' , server port printString , '/a?key=secret'.
        server stop; wait)"),
                testing::AllOf(testing::Each(HasSubstr(R"("trace":")" + trace)),
                               testing::Each(testing::Not(HasSubstr("secret"))),
                               ElementsAre(HasSubstr("mine"), HasSubstr("ZeroDivide"),
                                           HasSubstr(R"("status":500)"))));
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
