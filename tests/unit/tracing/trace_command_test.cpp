// `spyglass trace FILE`, and the flight recorder.

#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Trace : public testing::Test {
protected:
    [[nodiscard]] Outcome trace(std::vector<std::string> options, std::string_view script) const {
        folder.write("script.st", script);
        options.insert(options.begin(), "trace");
        options.emplace_back("script.st");
        return runSpyglass(options, {.directory = folder.path()});
    }

    [[nodiscard]] std::string query(const std::string& filter, const std::string& file) const {
        const Outcome outcome = run({"jq", "-c", filter, folder.path() / file});
        return outcome.out + outcome.err;
    }

    TemporaryDirectory folder;
};

TEST_F(Trace, CountsEveryEventHoweverFastTheyCome) {
    const Outcome outcome =
        trace({"--count", "--probes", "dtrace*,vm_start"},
              "300000 timesRepeat: [dtrace('a')]. DTrace event: #a with: 1 with: ''. dtrace('b')");
    EXPECT_EQ(outcome.out, "dtrace 300001\ndtrace_event 1\nvm_start 1\n");
}

TEST_F(Trace, WritesJsonLinesInWhichTextStaysText) {
    const Outcome outcome = trace({"--probes", "dtrace", "-o", "out.jsonl"},
                                  R"(dtrace('"é\' , String lf). dtrace(#[0 255]).
                                     dtrace(ByteArray new: 3000000). is_dtrace_on() printNl)");
    EXPECT_EQ(outcome.out, "true\n");
    EXPECT_EQ(query("select(.size < 9) | del(.time_ns, .os_pid)", "out.jsonl"),
              R"({"probe":"dtrace","pid":1,"data":"\"é\\\n","size":5})"
              "\n"
              R"({"probe":"dtrace","pid":1,"data_base64":"AP8=","size":2})"
              "\n");
    EXPECT_EQ(
        query("select(.size > 9) | [.time_ns > 0, .os_pid > 0, (.data | length)]", "out.jsonl"),
        "[true,true,3000000]\n");
}

TEST_F(Trace, DrawsATrackForEachProcessAndAnArrowForEachMessage) {
    const Outcome outcome = trace({"-o", "out.json"}, R"(
        me := Processor activeProcess.
        echo := [2 timesRepeat: [me send: Process receive]] spawnNamed: 'echo "1"'.
        2 timesRepeat: [echo send: #ping. Process receive])");
    ASSERT_EQ(outcome.status, 0) << outcome;
    const auto events = [&](const std::string& filter) {
        return query(".traceEvents | " + filter, "out.json");
    };
    EXPECT_EQ(events(R"(map(select(.name == "thread_name") | [.tid, .args.name]) | unique)"),
              R"([[0,"VM"],[1,"main"],[2,"echo \"1\""]])"
              "\n");
    EXPECT_EQ(events(R"(map(select(.ph == "s" or .ph == "f")) | group_by(.id) | map(map(.tid)))"),
              "[[1,2],[2,1],[1,2],[2,1]]\n");
    EXPECT_EQ(events(R"(map(select(.name == "running") | .tid))"), "[1,2,1,2,1]\n");
}

TEST_F(Trace, NeverBreaksIntoALineOfTheScripts) {
    const Outcome outcome = trace({"--probes", "dtrace"}, R"(
        Transcript show: 'one'; flush. dtrace('a'). 60 milliSeconds wait. Transcript showCr: ' line')");
    EXPECT_EQ(outcome.out, "one line\n0.000000000 <0.1.0> dtrace data=\"a\" size=1\n");
}

TEST_F(Trace, ReportsOnAScriptThatFailsOrIsInterrupted) {
    const Outcome failed = trace({"--count", "--probes", "dtrace"}, "dtrace('a'). 1 / 0");
    EXPECT_EQ(failed.status, 1);
    EXPECT_EQ(failed.out, "dtrace 1\n");

    Subprocess tracer({spyglassProgram(), "trace", "--count", "--probes", "dtrace",
                       folder.write("spin.st", "dtrace('a') displayNl. [true] whileTrue")});
    ASSERT_TRUE(tracer.waitFor("a\n"));
    tracer.signal(SIGINT);
    EXPECT_EQ(tracer.finish().out, "a\ndtrace 1\n");
}

TEST_F(Trace, RefusesWhatMakesNoSenseBeforeItRunsAnything) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--probes", "gc_*,nothing*"}, R"(no probe matches "nothing*")"},
        {{"--format", "xml"}, "text, jsonl or perfetto"},
        {{"--count", "--format", "jsonl"}, "--count prints text"},
        {{"--pid", "1"}, "either a FILE"},
        {{"--seconds", "1"}, "--seconds goes with --pid"},
        {{"--seconds", "nan"}, "expected 0.001"},
        {{"-o", "script.st"}, "would write over"},
        {{"-o", "absent/out"}, "No such file"},
    };
    for (const auto& [options, complaint] : cases) {
        const Outcome outcome = trace(options, "42 printNl");
        EXPECT_EQ(outcome.status, 2) << complaint;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(complaint));
    }
}

TEST_F(Trace, SaysSoWhenTheDiskIsFull) {
    const Outcome outcome = trace({"-o", "/dev/full"}, "42 printNl");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "42\n");
    EXPECT_THAT(outcome.err, HasSubstr("cannot write the trace to /dev/full: No space left"));
}

TEST(FlightRecorder, ShowsWhatLedToADeadlockOrAFatalError) {
    const auto errorsOf = [](const std::string& code) {
        return runSpyglass({"eval", "--flight-recorder", "[] forkNamed: 'witness'. " + code}).err;
    };
    EXPECT_THAT(errorsOf("Semaphore new wait"),
                ContainsRegex("deadlock.*flight recorder.*witness.*<0.1.0> semaphore_wait"));
    EXPECT_THAT(errorsOf("1 / 0"),
                ContainsRegex("flight recorder.*witness.*exception_unhandled class=.ZeroDivide"));
    EXPECT_THAT(errorsOf("Supervisor oneForOne child: #a do: [1 / 0]; start; wait"),
                HasSubstr("flight recorder"));
    EXPECT_EQ(errorsOf("3 + 4"), "");
    EXPECT_THAT(runSpyglass({"eval", "1 / 0"}).err, Not(HasSubstr("flight recorder")));
}

}  // namespace
}  // namespace spyglass::test
