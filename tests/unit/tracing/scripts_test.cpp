// The programs in probes/scripts, run as their comments say.

#include <gmock/gmock.h>

#include <csignal>

#include "tests/unit/tracing/bpftrace.h"

namespace spyglass::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string pathOf(std::string_view script) {
    return sourceRoot() / "probes/scripts" / script;
}

class Scripts : public Bpftrace {
protected:
    [[nodiscard]] std::string report(std::string_view script, std::string_view guest,
                                     const Lines& parameters = {}) const {
        Lines command{"bpftrace", "-c", program + " " + folder.write("guest.st", guest).string(),
                      pathOf(script), program};
        command.insert(command.end(), parameters.begin(), parameters.end());
        const Outcome outcome = run(command);
        EXPECT_EQ(outcome.status, 0) << outcome;
        return outcome.out;
    }
};

TEST_F(Scripts, PrintPayloads) {
    const std::string text =
        report("dtrace.bt", "dtrace(#[0 255 65]). DTrace event: #sale with: -3 with: 'tea'");
    EXPECT_THAT(text, HasSubstr(R"(<0.1.0> 3 bytes: \x00\xffA)"));
    EXPECT_THAT(text, HasSubstr("<0.1.0> sale -3 tea\n"));
}

TEST_F(Scripts, FindWhoWaitsForTheProcessorAndWhoKeepsIt) {
    const std::string text = report("run-queue.bt", R"(
        low := [] forkAt: 23.
        end := Time nanosecondClock + 20000000.
        [Time nanosecondClock < end] whileTrue.
        low join)");
    EXPECT_THAT(text, ContainsRegex(R"(@waited_us_by_priority\[23\]: .\[[0-9]+[KM],)"));
    EXPECT_THAT(text, ContainsRegex(R"(@longest_turn_ms_by_process\[1\]: [0-9]{2})"));
}

TEST_F(Scripts, ShowCollectorPauses) {
    const std::string text =
        report("gc-pauses.bt", "1 to: 300000 do: [:i | Array new: 30]. Smalltalk garbageCollect");
    EXPECT_THAT(text, HasSubstr("@pause_us[minor]"));
    EXPECT_THAT(text, ContainsRegex(R"(@longest_us\[major\]: [1-9])"));
}

TEST_F(Scripts, ShowMailboxDelaysAndBacklogs) {
    const std::string text = report("mailbox-delay.bt", R"(
        9 timesRepeat: [Processor activeProcess send: #hello].
        20 milliSeconds wait.
        9 timesRepeat: [Process receive])");
    EXPECT_THAT(text, HasSubstr("@longest_backlog_by_process[1]: 8\n"));
    EXPECT_THAT(text, ContainsRegex(R"(@queued_us: .\[[0-9]+[KM],)"));
}

TEST_F(Scripts, TimeTheMethodsOfOneSelector) {
    const std::string text = report("method-latency.bt", R"(
        Object subclass: Cat [ nap: n [ n = 0 ifTrue: [^5 milliSeconds wait]. self nap: n - 1 ] ]
        Object subclass: Dog [ bark [ ^Cat new nap: 2 ] ]
        Dog new bark)",
                                    {"nap:"});
    EXPECT_THAT(text, ContainsRegex(R"(@latency_us_by_class\[Cat\]: .\[[0-9]+[KM],)"));
    EXPECT_THAT(text, Not(HasSubstr("Dog")));
    EXPECT_THAT(text, Not(HasSubstr("@start")));
}

TEST_F(Scripts, GiveWholeStacksForAFlameGraphEachTimeTheyAttach) {
    Subprocess vm({program, "run", folder.write("mill.st", R"(
        Object subclass: Mill [
            grind [ [self turn] repeat ]
            turn [ 1 to: 100000 do: [:i | i * i] ]
        ]
        ['started' displayNl. Mill new grind] forkNamed: 'mill; old'.
        300 seconds wait)")});
    ASSERT_TRUE(vm.waitFor("started\n")) << vm.outcome();
    for (int round = 0; round < 2; ++round) {
        Subprocess tracer({"bpftrace", "-B", "line", pathOf("flame.bt"), program});
        // It may have attached in the middle of a round of definitions, so let whole ones pass.
        for (int definition = 0; definition < 3; ++definition) {
            ASSERT_TRUE(tracer.waitForAnother("mill; old\n")) << tracer.outcome();
        }
        tracer.signal(SIGINT);
        const std::string folded = run({pathOf("fold")}, {.input = tracer.finish().out}).out;
        EXPECT_THAT(folded,
                    ContainsRegex(R"(mill: old;\[\] in mill.st;Mill>>grind;Mill>>turn [1-9])"));
    }
}

TEST_F(Scripts, CountSystemCallsByGuestProcess) {
    if (!std::filesystem::exists("/sys/kernel/tracing/events/raw_syscalls")) {
        GTEST_SKIP() << "kernel tracepoints need tracefs, which is not mounted";
    }
    const std::string text =
        report("system-calls.bt", "[17 timesRepeat: [Transcript show: 'x'; flush]] fork join");
    EXPECT_THAT(text, HasSubstr("@calls_by_process_and_number[2, 1]: 17\n"));
}

}  // namespace
}  // namespace spyglass::test
