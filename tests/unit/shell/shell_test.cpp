// The terminal echoes what is typed, so each test waits for text that only the shell could produce.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/spyglass.h"
#include "tests/unit/terminal.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Shell : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(terminal.shows("st> ")); }

    /// Types the keys, and waits for the text and then for the next prompt.
    testing::AssertionResult answers(std::string_view keys, std::string_view text) {
        terminal.type(keys);
        const testing::AssertionResult shown = terminal.shows(text);
        return shown ? terminal.shows("st> ") : shown;
    }

    TemporaryDirectory home;
    Terminal terminal{home.path()};
};

TEST_F(Shell, KeepsVariablesAndClasses) {
    ASSERT_TRUE(answers("x := 6 * 7\r", "42\n"));
    ASSERT_TRUE(answers("| y | y := x + 1\r", "43\n"));
    ASSERT_TRUE(answers("Object subclass: Box [ twice: n [ ^n * 2 ] ]\r", "Defined Box\n"));
    EXPECT_TRUE(answers("Box new twice: y\r", "86\n"));
}

TEST_F(Shell, KeepsItsMailboxFromOneEntryToTheNext) {
    ASSERT_TRUE(answers("me := Processor activeProcess. [me send: 6 * 7] spawn. 1 + 1\r", "2\n"));
    EXPECT_TRUE(answers("Process receive\r", "42\n"));
}

TEST(AttachedShell, WorksInsideARunningVmAndLeavesItRunning) {
    const TemporaryDirectory home;
    home.write("more.st", "Lamp extend [ glow [ ^6 * 9 ] ]");
    Subprocess vm({spyglassProgram(), "eval", R"(
        Object subclass: Lamp [ "Gives light." ]
        gate := Semaphore new. 'started' displayNl. gate wait: 300 seconds. #opened)"});
    ASSERT_TRUE(vm.waitFor("started\n"));
    Terminal terminal(home.path(), fmt::format("attach --pid {}", vm.pid()));
    const auto answers = [&](std::string_view keys, std::string_view text) {
        terminal.type(keys);
        const testing::AssertionResult shown = terminal.shows(text);
        return shown ? terminal.shows(fmt::format("{}> ", vm.pid())) : shown;
    };
    ASSERT_TRUE(answers("", "Attached to VM"));
    ASSERT_TRUE(answers("Processor activeProcess send: 6 * 7. 1 + 1\r", "2\n"));
    ASSERT_TRUE(answers("Process receive\r", "42\n"));
    ASSERT_TRUE(answers("1 / 0\r", "ZeroDivide"));
    ASSERT_TRUE(answers(":doc Lamp\r", "Gives light."));
    ASSERT_TRUE(answers(":load more.st\r", "\n"));
    ASSERT_TRUE(answers("Lam\t new glow\r", "54\n"));
    ASSERT_TRUE(answers(":time 3 + 4\r", "7\nTime: "));

    terminal.type("(5 * 5) printNl. [true] whileTrue\r");
    ASSERT_TRUE(terminal.shows("25\n"));
    ASSERT_TRUE(answers("\x03", "interrupted <0."));
    terminal.type("\x04");
    EXPECT_EQ(terminal.exitStatus(), 0);

    runSpyglass({"attach", "--pid", std::to_string(vm.pid()), "--eval", "gate signal"});
    const Outcome outcome = vm.finish();
    EXPECT_EQ(outcome.out, "started\n#opened\n");
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Shell, AsksForTheRestOfAnUnfinishedEntry) {
    terminal.type("#(1 2 3) collect: [:each |\r");
    ASSERT_TRUE(terminal.shows("..> "));
    terminal.type("each *\r");
    ASSERT_TRUE(terminal.shows("..> "));
    EXPECT_TRUE(answers("each]\r", "#(1 4 9)\n"));
}

TEST_F(Shell, OutlivesEveryKindOfError) {
    ASSERT_TRUE(answers("1 / 0\r", "ZeroDivide"));
    ASSERT_TRUE(answers("3 + )\r", "shell:1:5:"));
    ASSERT_TRUE(answers("Semaphore new wait\r", "deadlock"));
    ASSERT_TRUE(answers("f := [f value + 1]. f value\r", "StackOverflow"));
    ASSERT_TRUE(answers(":nonsense\r", "There is no command :nonsense"));
    ASSERT_TRUE(answers(":load\r", "Usage: :load PATH"));
    ASSERT_TRUE(answers(":load absent.st\r", "No such file"));
    EXPECT_TRUE(answers("6 * 7\r", "42\n"));
}

TEST_F(Shell, LoadsNothingOfAScriptWithAnError) {
    const TemporaryDirectory sources;
    const auto script = sources.write("a.st", "Object subclass: Early [ ] Absent extend [ ]");
    ASSERT_TRUE(answers(":load " + script.string() + "\r", "cannot extend Absent"));
    EXPECT_TRUE(answers("Smalltalk at: #Early ifAbsent: [6 * 7]\r", "42\n"));
}

TEST_F(Shell, PutsTheAnswerOnALineOfItsOwn) {
    EXPECT_TRUE(answers("Transcript show: 'abc' reversed. 6 * 7\r", "cba\n42\n"));
}

TEST_F(Shell, ControlCStopsTheCodeAndShowsItsStack) {
    ASSERT_TRUE(answers("Object extend [ spin [ (6 * 7) printNl. [true] whileTrue ] ]\r",
                        "Extended Object"));
    terminal.type("[3 spin] ensure: [done := 1 + 1]\r");
    ASSERT_TRUE(terminal.shows("42\n"));
    ASSERT_TRUE(answers("\x03", "Object>>spin"));
    EXPECT_TRUE(answers("done * 50\r", "100\n"));
}

TEST_F(Shell, ControlCStopsAWait) {
    terminal.type("(6 * 7) printNl. (Delay forSeconds: 3600) wait\r");
    ASSERT_TRUE(terminal.shows("42\n"));
    EXPECT_TRUE(answers("\x03", "interrupted"));
}

TEST_F(Shell, ControlCAtThePromptDropsTheEntry) {
    terminal.type("[1 +\r");
    ASSERT_TRUE(terminal.shows("..> "));
    ASSERT_TRUE(answers("2\x03", "^C"));
    EXPECT_TRUE(answers("6 * 7\r", "42\n"));
}

TEST_F(Shell, RunsForkedProcessesAtThePromptAndKeepsTheLine) {
    ASSERT_TRUE(
        answers("[['go' asFileReference exists] whileFalse: [10 milliSeconds wait]."
                " (6 * 7) printNl. [true] whileTrue] forkAt: 30\r",
                "\n"));
    terminal.type("100 + 2");
    ASSERT_TRUE(terminal.shows("100 + 2"));
    home.write("go", "");
    ASSERT_TRUE(terminal.shows("42\n"));
    ASSERT_TRUE(terminal.shows("st> 100 + 2"));
    EXPECT_TRUE(answers("3\r", "123\n"));
}

TEST_F(Shell, RunsAPasteAsOneUnit) {
    const std::string lines = "#(10 20)\r\tcollect: [:each | each + 1];\r\treversed\r";
    ASSERT_TRUE(answers("\x1b[200~" + lines + "\x1b[201~", "#(20 10)\n"));
    EXPECT_TRUE(answers(lines, "#(20 10)\n"));
}

TEST_F(Shell, RunsNoneOfAPasteWithASyntaxError) {
    terminal.type("\x1b[200~(6 * 7) printNl.\r3 + )\r\x1b[201~");
    ASSERT_TRUE(terminal.shows("shell:2:5:"));
    EXPECT_THAT(terminal.passedOver(), Not(HasSubstr("42")));
}

TEST_F(Shell, TakesAPasteLongerThanTheTerminalsBuffer) {
    std::string lines = "0\r";
    for (int number = 1; number <= 1000; ++number) {
        lines += fmt::format("    + {}\r", number);
    }
    EXPECT_TRUE(answers("\x1b[200~" + lines + "\x1b[201~", "500500\n"));
}

TEST_F(Shell, ReadsUtf8InTheCLocale) {
    EXPECT_TRUE(answers("'é€x\x7f𝄞' reversed\r", "'𝄞€é'\n"));
}

TEST_F(Shell, CompletesNamesAndSelectors) {
    ASSERT_TRUE(answers("OrderedColl\t new\r", "an OrderedCollection()\n"));
    ASSERT_TRUE(answers("quantity := 5\r", "\n"));
    ASSERT_TRUE(answers("quanti\t factori\t\r", "120\n"));
    ASSERT_TRUE(answers("#(20 22) injec\t 0 into\t [:a :b | a + b]\r", "42\n"));
    terminal.type("OrderedDictionary new. Ordered\t");
    EXPECT_TRUE(terminal.shows("OrderedCollection  "));
}

TEST_F(Shell, LoadsAFileByItsCompletedName) {
    home.write("lib/answer.st", "Integer extend [ answer [ ^self * 7 ] ]");
    ASSERT_TRUE(answers(":lo\tli\tan\t\r", "\n"));
    EXPECT_TRUE(answers("6 answer\r", "42\n"));
}

TEST_F(Shell, HasItsCommands) {
    EXPECT_TRUE(answers(":help\r", ":profile CODE"));
    EXPECT_TRUE(answers(":time 6 * 7\r", "42\nTime: "));
    EXPECT_TRUE(answers(":profile 1000 factorial printString size\r", "**Leaves**"));
    EXPECT_TRUE(answers(":doc Bag\r", "Bag < Collection"));
    EXPECT_TRUE(answers(":doc Array>>inject:into:\r", "Collection>>#inject:into:"));
}

TEST_F(Shell, RemembersWholeEntriesForTheNextShell) {
    terminal.type("'é' size +\r");
    ASSERT_TRUE(terminal.shows("..> "));
    ASSERT_TRUE(answers("41\r", "42\n"));
    ASSERT_TRUE(answers("\x1b[A\r", "42\n"));
    Terminal next(home.path());
    ASSERT_TRUE(next.shows("st> "));
    next.type("\x1b[A\r");
    EXPECT_TRUE(next.shows("42\n"));
}

TEST_F(Shell, EndsOnQuit) {
    terminal.type("1 / 0\r:quit\r");
    EXPECT_EQ(terminal.exitStatus(), 0);
}

TEST_F(Shell, EndsOnControlD) {
    terminal.type("\x04");
    EXPECT_EQ(terminal.exitStatus(), 0);
}

TEST_F(Shell, EndsWhenAnyProcessExits) {
    terminal.type("[10 milliSeconds wait. Smalltalk exit: 7] fork\r");
    EXPECT_EQ(terminal.exitStatus(), 7);
}

TEST(ShellWritingToAFile, StillEndsOnControlD) {
    const TemporaryDirectory home;
    Terminal terminal(home.path(), "> log");
    terminal.type("6 * 7\r\x04");
    EXPECT_EQ(terminal.exitStatus(), 0);
    EXPECT_THAT(readFile(home.path() / "log"), HasSubstr("42\n"));
}

TEST(ShellOnAPipe, RunsItAsAScript) {
    const Outcome outcome = runSpyglass({}, {.input = "3 + 4.\n(6 *\n7) printNl.\n1 / 0"});
    EXPECT_EQ(outcome.out, "42\n");
    EXPECT_EQ(outcome.status, 1);
}

}  // namespace
}  // namespace spyglass::test
