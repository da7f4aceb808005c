// Each way in which a program can end: what it says, and its exit status.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// In the command, $0 is the program and $1 is `argument`.
Outcome runInShell(const std::string& command, const std::string& argument) {
    return run({"bash", "-o", "pipefail", "-c", command, spyglassProgram(), argument});
}

TEST(Ending, AnUnhandledErrorShowsThePlaceTheLineAndTheStack) {
    const Outcome outcome = runScript(
        "Object subclass: Door [\n"
        "  open [ self error: 'locked' ]\n"
        "]\n"
        "'knock' displayNl.\n"
        "[Door new open] ensure: [].\n"
        "'in' displayNl");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "knock\n");
    EXPECT_EQ(outcome.err,
              "script.st:2:15: Error: locked\n"
              "      open [ self error: 'locked' ]\n"
              "                  ^\n"
              "    Door>>open (script.st:2)\n"
              "    [] in script.st (script.st:5)\n"
              "    script.st (script.st:5)\n");
}

TEST(Ending, AnErrorInAnotherProcessIsReportedButIsNoFailure) {
    const Outcome outcome = runScript("[1 / 0] forkAndWait. 'on' displayNl");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "on\n");
    EXPECT_THAT(outcome.err, StartsWith("script.st:1:4: ZeroDivide"));
}

TEST(Ending, AnErrorInALoadedScriptOrInPrintingTheAnswerIsAFailure) {
    const TemporaryDirectory folder;
    const Outcome loading = runSpyglass({"eval", "-l", folder.write("a.st", "1 / 0"), "2"});
    EXPECT_TRUE(loading.status == 1 && loading.out.empty()) << loading;
    EXPECT_EQ(runSpyglass({"eval", "Object subclass: A [ printOn: s [ 1 / 0 ] ] A new"}).status, 1);
}

TEST(Ending, EndlessRecursionHasAnAbridgedStack) {
    const Outcome outcome = runScript("Object subclass: A [ f [ ^self f + 1 ] ]\nA new f");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("StackOverflow"), HasSubstr("more calls"),
                                   HasSubstr("script.st (script.st:2)")));
    EXPECT_LT(linesOf(outcome.err).size(), 50U);
}

TEST(Ending, ADeadlockIsReportedOnlyOnceTheLastTimerHasFired) {
    const Outcome outcome = runScript(
        "[(Delay forMilliseconds: 20) wait. 'late' displayNl] fork.\n"
        "100 timesRepeat: [[Semaphore new wait] fork].\n"
        "Semaphore new wait");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "late\n");
    EXPECT_THAT(outcome.err,
                AllOf(StartsWith("script.st:3:15: deadlock"), HasSubstr("and 90 more processes")));
}

TEST(Ending, TheProgramEndsWithItsMainProcess) {
    const Outcome outcome =
        runScript("[(Delay forSeconds: 1000) wait] forkAt: 50. [[] repeat] fork. 1 printNl");
    EXPECT_TRUE(outcome.status == 0 && outcome.out == "1\n") << outcome;
}

TEST(Ending, ExitIsImmediateFromAnyProcess) {
    const Outcome outcome =
        runScript("Transcript show: 'a'. [Smalltalk exit: 42] ensure: [1 printNl]");
    EXPECT_TRUE(outcome.status == 42 && outcome.out == "a") << outcome;
    EXPECT_EQ(runScript("[Smalltalk exit: 255] fork. Semaphore new wait").status, 255);
    EXPECT_EQ(runSpyglass({"eval", "Smalltalk exit: 0. 1"}).out, "");
    EXPECT_THAT(runScript("Smalltalk exit: 256").err, HasSubstr("from 0 to 255, not 256"));
}

TEST(Ending, AClosedPipeStopsTheWriter) {
    const Outcome outcome = runInShell(R"("$0" eval "$1" | head -n 1)", "[1 printNl] repeat");
    EXPECT_TRUE(outcome.status == 1 && outcome.out == "1\n") << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("Broken pipe"));
}

TEST(Ending, OutputThatCannotBeWrittenIsAFailure) {
    for (const std::string command :
         {"eval 1", "eval '1 printNl. Smalltalk exit: 0'", R"(disasm "$1")", "probes"}) {
        const Outcome outcome =
            runInShell(R"("$0" )" + command + " > /dev/full", sourceRoot() / "examples/hello.st");
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, HasSubstr("No space left on device")) << command;
    }
}

TEST(Ending, NothingTakesThePlaceOfAClosedStandardOutput) {
    const Outcome outcome = runInShell(R"("$0" eval "$1" >&-)", "1234567");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write to standard output: Bad file descriptor"));
}

TEST(Ending, OutputAndErrorsKeepTheirOrder) {
    const Outcome outcome = runInShell(R"("$0" eval "$1" 2>&1)", "1 printNl. 1 / 0");
    EXPECT_THAT(outcome.out, StartsWith("1\neval:1:14: ZeroDivide"));
}

/// The cue arrives only if output is flushed while a process spins, or when it waits.
TEST(Interrupt, ShowsTheStackAndRunsCleanups) {
    for (const std::string stall :
         {"[] repeat", "(Delay forSeconds: 1000) wait", "[[] repeat] forkAt: 80"}) {
        const Outcome outcome =
            signalAt(SIGINT, {"ready"},
                     "[Transcript show: 'ready'. " + stall + "] ensure: [' clean' displayNl]");
        EXPECT_EQ(outcome.status, 130) << stall;
        EXPECT_EQ(outcome.out, "ready clean\n") << stall;
        EXPECT_THAT(outcome.err,
                    AllOf(HasSubstr("interrupted <0.1.0> main"), HasSubstr("(eval:1)")));
    }
}

TEST(Interrupt, ASecondOneEndsACleanupThatHangs) {
    const Outcome outcome =
        signalAt(SIGINT, {"ready", "hanging"},
                 "['ready' displayNl. [] repeat] ensure: ['hanging' displayNl. [] repeat]");
    EXPECT_EQ(outcome.status, 130);
}

TEST(Interrupt, StopsCodeThatCannotBePreempted) {
    EXPECT_EQ(
        signalAt(SIGINT, {"ready"}, "['ready' displayNl. [] repeat] valueUnpreemptively").status,
        130);
}

}  // namespace
}  // namespace spyglass::test
