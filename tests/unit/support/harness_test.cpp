// A harness that cannot fail would hide every other fault, so it has tests of its own.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/examples.h"
#include "tests/support/expectations.h"
#include "tests/support/files.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

template <typename Judge = Expectations>
std::vector<std::string> complaints(std::string_view source, const Outcome& outcome) {
    std::vector<std::string> lines;
    for (const auto& [line, message] : Judge(source).check(outcome)) {
        lines.push_back(fmt::format("{}: {}", line, message));
    }
    return lines;
}

TEST(Comments, AreNotFoundInStringsOrCharacters) {
    EXPECT_THAT(commentsIn("'it''s \"no\"' $\" $'\n\"say \"\"yes\"\"\" \"\""),
                ElementsAre(Comment{2, "say \"yes\""}, Comment{2, ""}));
}

TEST(Expectations, AcceptMatchingOutput) {
    EXPECT_THAT(complaints(R"("=> 7" "=>" "=>  x")", {.out = "7\n\n x\n"}), IsEmpty());
}

TEST(Expectations, NameTheLineOfAMismatch) {
    EXPECT_THAT(complaints("\"=> 1\"\n\n\"=> 2\"", {.out = "1\n3\n"}),
                ElementsAre("3: expected `2`, got `3`"));
}

TEST(Expectations, RejectTooLittleOrTooMuchOutput) {
    EXPECT_THAT(complaints(R"("=> 1")", {}), ElementsAre(HasSubstr("the output ended")));
    EXPECT_THAT(complaints(R"("=> 1")", {.out = "1\n2"}), ElementsAre(HasSubstr("got `2`")));
}

TEST(Expectations, RejectATestThatExpectsNothing) {
    EXPECT_THAT(complaints(R"(3 + 4 "seven")", {}), ElementsAre(HasSubstr("expects nothing")));
}

TEST(Expectations, CheckTheStatusAndStandardError) {
    const std::string_view source = R"("exit: 1" "stderr: boom")";
    EXPECT_THAT(complaints(source, {.status = 1, .err = "a boom"}), IsEmpty());
    EXPECT_THAT(complaints(source, {.status = 139}),
                ElementsAre(HasSubstr("got 139"), HasSubstr("`boom`")));
    EXPECT_THAT(complaints(R"("=> 1")", {.out = "1\n", .err = "oops"}),
                ElementsAre(HasSubstr("nothing on standard error")));
}

constexpr std::string_view kTwoExamples = "\"Adds.\n\n 1 + 1 >>> 2\"\n'a >>> b' \"3 >>> 4\"";

TEST(Examples, KeepTheirLinesInTheScript) {
    EXPECT_THAT(linesOf(Examples(kTwoExamples).script()),
                ElementsAre(testing::_, "", HasSubstr("[1 + 1] value: [2]"), HasSubstr("[3]")));
}

TEST(Examples, FailWhenWrongOrNeverRun) {
    EXPECT_THAT(
        complaints<Examples>(kTwoExamples, {.out = "<example 3> holds\n<example 4> got 3\n"}),
        ElementsAre("4: `3` should be `4`, but got 3"));
    EXPECT_THAT(complaints<Examples>(kTwoExamples, {.out = "<example 3> holds\n"}),
                ElementsAre("4: the examples from here on did not run"));
}

TEST(Subprocess, CollectsBothStreamsAndTheStatus) {
    const Outcome outcome = run({"sh", "-c", "echo $WORD; pwd >&2; exit 3"},
                                {.directory = "/", .environment = {"WORD=hi"}});
    EXPECT_EQ(outcome.out, "hi\n");
    EXPECT_EQ(outcome.err, "/\n");
    EXPECT_EQ(outcome.status, 3);
}

TEST(Subprocess, PassesMoreThanAPipeHolds) {
    const std::string input(1 << 20, 'x');
    EXPECT_EQ(run({"cat"}, {.input = input}).out, input);
    EXPECT_EQ(run({"true"}, {.input = input}).status, 0);
}

TEST(Subprocess, HoldsAConversation) {
    Subprocess cat({"cat"});
    cat.send("ping\n");
    ASSERT_TRUE(cat.waitFor("ping"));
    cat.signal(SIGTERM);
    EXPECT_EQ(cat.finish().status, 128 + SIGTERM);
}

TEST(Subprocess, EndsAProgramThatHangs) {
    EXPECT_TRUE(run({"sleep", "600"}, {.timeout = std::chrono::milliseconds(10)}).timedOut);
}

}  // namespace
}  // namespace spyglass::test
