// Real bpftrace, attached to the real program.

#include "tests/unit/tracing/bpftrace.h"

#include <gmock/gmock.h>

#include <csignal>

namespace spyglass::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;

const Listener kDtrace{"dtrace", "%ld %ld %rx", "arg0, arg2, buf(arg1, arg2)"};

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
    ASSERT_THAT(tracer.out, HasSubstr("<hi>")) << tracer;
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

TEST_F(Bpftrace, HearsTwoVmsThatStartAfterIt) {
    Subprocess tracer(tracerOf(fmt::format(
        R"(usdt:{}:spyglass:dtrace {{ printf("%d %rx\n", pid, buf(arg1, arg2)); }}
           interval:ms:20 {{ printf("attached\n"); }})",
        program)));
    // bpftrace attaches in no promised order, so a third VM waits until it is heard.
    ASSERT_TRUE(tracer.waitFor("attached\n")) << tracer.outcome();
    ASSERT_EQ(run({program, "eval", "[is_dtrace_on()] whileFalse: [1 milliSeconds wait]"}).status,
              0);

    Subprocess one({program, "eval", "dtrace(#[0 1 255])"});
    Subprocess two({program, "eval", "dtrace(#[255 2 0])"});
    EXPECT_TRUE(tracer.waitFor(fmt::format(R"({} \x00\x01\xff)", one.pid()))) << tracer.outcome();
    EXPECT_TRUE(tracer.waitFor(fmt::format(R"({} \xff\x02\x00)", two.pid()))) << tracer.outcome();
}

class RunningVm : public Bpftrace, public testing::WithParamInterface<const char*> {};

TEST_P(RunningVm, SwitchesItsMethodProbesOnAndOffAgain) {
    const std::string script = fmt::format(
        "Object subclass: Lamp [ shine [ ^7 ] ] 'started' displayNl. [Lamp new shine. {}] repeat",
        GetParam());
    Subprocess vm({program, "eval", script});
    ASSERT_TRUE(vm.waitFor("started\n")) << vm.outcome();
    const auto awaitInstrumented = [&](std::string_view state) {
        const std::string wanted = fmt::format(R"("instrumented":{})", state);
        Outcome listing;
        do {
            listing = runSpyglass({"ps", "--json", "--pid", std::to_string(vm.pid())});
        } while (listing.status == 0 && listing.out.find(wanted) == std::string::npos);
        return listing.status == 0;
    };
    for (int round = 0; round < 2; ++round) {
        ASSERT_TRUE(awaitInstrumented("false"));
        Subprocess tracer(tracerOf(fmt::format(
            R"(usdt:{}:spyglass:method_entry /str(arg1) == "Lamp" && !@seen/
               {{ @seen = 1; printf("saw %s\n", str(arg2)); }})",
            program)));
        ASSERT_TRUE(tracer.waitFor("saw shine\n")) << tracer.outcome();
        ASSERT_TRUE(awaitInstrumented("true"));
        tracer.signal(SIGINT);
        tracer.finish();
    }
}

INSTANTIATE_TEST_SUITE_P(Bpftrace, RunningVm, testing::Values("nil", "300 milliSeconds wait"),
                         [](const auto& each) { return each.index == 0 ? "Spinning" : "Idle"; });

}  // namespace
}  // namespace spyglass::test
