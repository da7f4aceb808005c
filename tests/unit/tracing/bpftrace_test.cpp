// Real bpftrace, attached to the real program.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::MatchesRegex;

using Lines = std::vector<std::string>;

/// A probe, and the format and arguments of the line that bpftrace prints for it.
struct Listener {
    std::string_view probe;
    std::string_view format;
    std::string_view arguments;
};

constexpr Listener kDtrace{"dtrace", "%ld %ld %rx", "arg0, arg2, buf(arg1, arg2)"};

struct Trace {
    Lines printed;
    Lines events;
};

class Bpftrace : public testing::Test {
protected:
    void SetUp() override {
        try {
            const Outcome trial = run({"bpftrace", "-e", "interval:ms:1 { exit(); }"});
            if (trial.status != 0) GTEST_SKIP() << "bpftrace cannot run here: " << trial.err;
        } catch (const std::system_error& error) {
            GTEST_SKIP() << error.what();
        }
        // The kernel sets semaphores by inode, so other tests' VMs would notice a shared binary.
        ASSERT_EQ(run({"strip", "-o", program, spyglassProgram()}).status, 0);
    }

    /// Each processor has a buffer of its own, so events carry a number that gives their order.
    [[nodiscard]] std::string clauseFor(const Listener& listener) const {
        return fmt::format(
            R"(usdt:{}:spyglass:{} {{ printf("event %d {}\n", @count, {}); @count++; }})", program,
            listener.probe, listener.format, listener.arguments);
    }

    static Lines eventsIn(std::string_view output) {
        std::map<int, std::string> byNumber;
        for (const std::string& line : linesOf(output)) {
            std::istringstream words(line);
            std::string label;
            int number = 0;
            if (words >> label >> number && label == "event") {
                std::getline(words >> std::ws, byNumber[number]);
            }
        }
        Lines events;
        for (const auto& [number, event] : byNumber) {
            events.push_back(event);
        }
        return events;
    }

    /// Runs the script from its start under bpftrace.
    [[nodiscard]] Trace trace(std::string_view script,
                              const std::vector<Listener>& listeners) const {
        std::string clauses;
        for (const Listener& listener : listeners) {
            clauses += clauseFor(listener);
        }
        folder.write("script.st", script);
        const Outcome outcome =
            run({"bpftrace", "-o", "events", "-e", clauses, "-c", program + " run script.st"},
                {.directory = folder.path()});
        EXPECT_EQ(outcome.status, 0) << outcome;
        Lines printed = linesOf(outcome.out);
        std::erase(printed, "");  // bpftrace signs off with empty lines.
        return {printed, eventsIn(readFile(folder.path() / "events"))};
    }

    TemporaryDirectory folder;
    std::string program = folder.path() / "spyglass";
};

TEST(Dtrace, IsOffWithoutATracer) {
    EXPECT_EQ(runScript("is_dtrace_on() printNl. is_dtrace_off() printNl").out, "false\ntrue\n");
}

TEST_F(Bpftrace, SeesThePidSizeAndBytesOfEachDtrace) {
    const auto [printed, events] = trace(R"(
        is_dtrace_on() printNl.
        is_dtrace_off() printNl.
        Processor activeProcess pid printNl.
        dtrace(#[0 255 0 1]).
        dtrace('é').
        'a€' dtrace.
        dtrace(#[]).
        child := [dtrace(#ok)] fork.
        child pid printNl.
        Processor yield.)",
                                         {kDtrace});

    ASSERT_THAT(printed, ElementsAre("true", "false", testing::_, testing::_));
    const std::string& main = printed[2];
    const std::string& child = printed[3];
    EXPECT_NE(main, child);
    EXPECT_THAT(events, ElementsAre(main + R"( 4 \x00\xff\x00\x01)", main + R"( 2 \xc3\xa9)",
                                    main + R"( 4 \x61\xe2\x82\xac)", main + " 0 ",
                                    child + R"( 2 \x6f\x6b)"));
}

TEST_F(Bpftrace, SwitchesDtraceOnAndOffInARunningVm) {
    Subprocess vm({program, "run", folder.write("script.st", R"(
        'started' displayNl.
        [is_dtrace_off()] whileTrue: [(Delay forMilliseconds: 1) wait].
        'on' displayNl.
        [is_dtrace_on()] whileTrue: [dtrace('hi'). (Delay forMilliseconds: 1) wait].
        'off' displayNl.)")});
    ASSERT_TRUE(vm.waitFor("started\n")) << vm.outcome();
    EXPECT_EQ(vm.outcome().out, "started\n");

    const Outcome tracer = run(
        {"bpftrace", "-p", std::to_string(vm.pid()), "-e",
         fmt::format(R"(usdt:{}:spyglass:dtrace {{ printf("<%r>\n", buf(arg1, arg2)); exit(); }})",
                     program)});
    ASSERT_THAT(tracer.out, testing::HasSubstr("<hi>")) << tracer;
    EXPECT_EQ(vm.finish().out, "started\non\noff\n");
}

TEST_F(Bpftrace, SeesTheArgumentsOfDtraceEvent) {
    const auto [printed, events] = trace(
        R"(Processor activeProcess pid printNl.
           is_dtrace_on() printNl.
           DTrace event: #order with: -5000000000 with: 'café €')",
        {{"dtrace_event", "%ld %s %ld %s", "arg0, str(arg1), arg2, str(arg3)"}});

    ASSERT_THAT(printed, ElementsAre(testing::_, "false")) << "only `dtrace` counts as on";
    EXPECT_THAT(events, ElementsAre(printed[0] + " order -5000000000 café €"));
}

TEST_F(Bpftrace, FollowsTheLifeOfAProcess) {
    auto [printed, events] = trace(
        R"(gate := Semaphore new.
           child := [gate wait] forkAt: 50 named: 'porter'.
           gate signal.
           Processor activeProcess pid printNl.
           child pid printNl.)",
        {{"process_spawn", "%ld spawn %ld %ld %s", "arg0, arg1, arg2, str(arg3)"},
         {"process_ready", "%ld ready %ld", "arg0, arg1"},
         {"process_run", "%ld run %ld %ld", "arg0, arg1, arg2"},
         {"process_stop", "%ld stop %s %ld", "arg0, str(arg1), arg2"},
         {"process_exit", "%ld exit %s %ld", "arg0, str(arg1), arg2"}});

    ASSERT_EQ(printed.size(), 2U);
    const std::string& main = printed[0];
    const std::string& child = printed[1];
    // No clock is trusted to be exact, but a duration is not negative, and is not a time of day.
    const auto timed = [](const std::string& event) {
        return MatchesRegex(event + " [0-9]{1,11}");
    };
    EXPECT_THAT(events, Contains(timed(main + " stop preempt")).Times(2));

    std::erase_if(events,
                  [&](const std::string& event) { return !event.starts_with(child + ' '); });
    EXPECT_THAT(events,
                ElementsAre(child + " spawn " + main + " 50 porter", child + " ready " + main,
                            timed(child + " run 50"), timed(child + " stop wait"),
                            child + " ready " + main, timed(child + " run 50"),
                            timed(child + " stop exit"), timed(child + " exit normal")));
}

TEST_F(Bpftrace, SeesEachCollectionStartAndEnd) {
    const auto [printed, events] = trace(
        R"(1 to: 300000 do: [:i | Array new: 30].
           kept := ByteArray new: 20000000.
           Smalltalk garbageCollect.
           kept size printNl.)",
        {{"gc_start", "start %s %ld 0", "str(arg1), arg2"},
         {"gc_done", "done %s %ld %ld", "str(arg1), arg2, arg3"}});

    ASSERT_THAT(printed, ElementsAre("20000000"));
    ASSERT_EQ(events.size() % 2, 0U);
    EXPECT_THAT(events, Contains(testing::StartsWith("start minor")));
    for (std::size_t index = 0; index < events.size(); index += 2) {
        const std::string kind = events[index].starts_with("start minor") ? "minor" : "major";
        EXPECT_THAT(events[index], MatchesRegex("start " + kind + " [1-9][0-9]* 0"));
        EXPECT_THAT(events[index + 1], MatchesRegex("done " + kind + " [0-9]+ [1-9][0-9]{0,10}"));
    }
    EXPECT_THAT(events.back(), MatchesRegex("done major 2[0-9]{7} .*"))
        << "20 MB and a little stay";
}

}  // namespace
}  // namespace spyglass::test
