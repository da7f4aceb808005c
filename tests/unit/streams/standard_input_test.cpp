#include <gtest/gtest.h>

#include <string>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

TEST(StandardInput, GivesLinesWhateverTheirEnding) {
    const Outcome outcome = runScript("Stdio stdinText linesDo: [:line | line reversed printNl]",
                                      {.input = "aλ\r\n\nbc\rde"});
    EXPECT_EQ(outcome.out, "'λa'\n''\n'cb'\n'ed'\n") << outcome;
}

TEST(StandardInput, GivesBytesAndThenNil) {
    const Outcome outcome =
        runScript("{Stdio stdin nextLine. Stdio stdin upToEnd. Stdio stdin next} printNl",
                  {.input = "é\r\n\xFF!"});
    EXPECT_EQ(outcome.out, "#('é' #[255 33] nil)\n") << outcome;
}

TEST(StandardInput, ReadsMoreThanOneBuffer) {
    const Outcome outcome = runScript("Stdio stdinText nextLine size printNl",
                                      {.input = std::string(200'000, 'x') + "\ny"});
    EXPECT_EQ(outcome.out, "200000\n") << outcome;
}

TEST(StandardInput, LetsOtherProcessesRunWhileItWaits) {
    Subprocess program(
        {spyglassProgram().string(), "eval", "['name?' displayNl] fork. Stdio stdin nextLine"});
    ASSERT_TRUE(program.waitFor("name?"));
    program.send("Ada\n");
    EXPECT_EQ(program.finish().out, "name?\n'Ada'\n");
}

}  // namespace
}  // namespace spyglass::test
