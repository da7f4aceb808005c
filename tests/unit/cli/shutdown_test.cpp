// SIGINT and SIGTERM end a program in good order.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

TEST(Shutdown, UnwindsMainAndThenEveryOtherProcess) {
    const std::string code =
        "{[Process receive]. [[] repeat]. [Processor activeProcess suspend]} do: [:stall |"
        "    [stall ensure: [1 milliSecond wait. Transcript show: ' other']] spawn]."
        "[Processor yield. Transcript show: 'ready'. 1 day wait] ensure: [Transcript show: ' "
        "main']";
    for (const int signal : {SIGINT, SIGTERM}) {
        const Outcome outcome = signalAt(signal, {"ready"}, code);
        EXPECT_EQ(outcome.status, 128 + signal);
        EXPECT_EQ(outcome.out, "ready main other other other");
        EXPECT_EQ(outcome.err.empty(), signal == SIGTERM) << outcome;
    }
}

TEST(Shutdown, AMainProcessThatAnActionReleasesDecidesTheStatus) {
    const std::string start =
        "done := Semaphore new. Smalltalk onShutdown: [done signal]."
        "[1 day wait] fork. 'ready' displayNl. done wait. ";
    const Outcome ended = signalAt(SIGTERM, {"ready"}, start + "'saved' displayNl");
    EXPECT_EQ(ended.status, 0);
    EXPECT_EQ(ended.out, "ready\nsaved\n");
    EXPECT_EQ(signalAt(SIGTERM, {"ready"}, start + "1 / 0").status, 1);
    EXPECT_EQ(signalAt(SIGTERM, {"ready"}, start + "Smalltalk exit: 7").status, 7);
}

TEST(Shutdown, AnActionThatFailsDoesNotStopTheRest) {
    const Outcome outcome =
        signalAt(SIGTERM, {"ready"},
                 "Smalltalk onShutdown: [1 / 0]; onShutdown: ['next' displayNl] stage: 2."
                 "'ready' displayNl. 1 day wait");
    EXPECT_EQ(outcome.out, "ready\nnext\n");
    EXPECT_THAT(outcome.err, HasSubstr("ZeroDivide"));
}

TEST(Shutdown, ASecondSignalEndsAnActionThatHangs) {
    const Outcome outcome =
        signalAt(SIGTERM, {"ready", "hanging"},
                 "Smalltalk onShutdown: ['hanging' displayNl. 1 day wait. 'woke' displayNl]."
                 "['ready' displayNl. 1 day wait] ensure: ['unwound' displayNl]");
    EXPECT_EQ(outcome.status, 128 + SIGTERM);
    EXPECT_EQ(outcome.out, "ready\nhanging\n");
}

TEST(Shutdown, GivesUpOnACleanupThatHangsAndSaysWhere) {
    const Outcome outcome =
        runSpyglass({"eval", "--virtual-clock",
                     "[[Process receive] ensure: [Process receive]] forkAt: 50 named: 'stuck'."
                     "Smalltalk shutDown: 4"});
    EXPECT_EQ(outcome.status, 4);
    EXPECT_THAT(outcome.err, HasSubstr("gave up waiting for <0.2.0> stuck"));
}

}  // namespace
}  // namespace spyglass::test
