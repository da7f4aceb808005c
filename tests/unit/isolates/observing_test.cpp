// A program with isolates is one thing to every observer, and ends as one.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/unit/debugger/debugging.h"

namespace spyglass::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

constexpr const char* kMill = R"(
    Object subclass: Mill [
        grind: count [
            | flour |
            flour := (1 to: count) inject: 0 into: [:sum :each | sum + each].
            ^flour ] ]
    isolate := Isolate start.
    main := Processor activeProcess.
    miller := isolate spawn: [
        | mill |
        mill := Mill new.
        Processor activeProcess name: 'miller'.
        [mill grind: 50000. Processor activeProcess mailboxSize > 0 ifTrue: [Process receive. main send: #ground]. 1 milliSeconds wait] repeat].
    miller send: #grain.
    Process receive.)";

class BusyIsolate : public testing::Test {
protected:
    std::string reportOf(std::vector<std::string> command, const RunOptions& options = {}) {
        command.insert(command.end(), {"--pid", vm.id()});
        const Outcome outcome = runSpyglass(command, options);
        EXPECT_EQ(outcome.status, 0) << outcome;
        return outcome.out;
    }

    TemporaryDirectory folder;
    RunningScript vm{folder, kMill};
};

TEST_F(BusyIsolate, ShowsInPsTopAndHeap) {
    EXPECT_THAT(reportOf({"ps"}), ContainsRegex(R"( 1\.[0-9]+ .* miller)"));
    EXPECT_THAT(reportOf({"ps", "--json"}), HasSubstr(R"("isolate":1,"name":"miller")"));
    EXPECT_TRUE(
        hasInOrder(reportOf({"top", "--interval", "0.1"}), {"main", "Isolate 1", "miller"}));
    EXPECT_THAT(reportOf({"heap", "--limit", "1000"}), HasSubstr("Mill (isolate 1)"));
    EXPECT_TRUE(hasInOrder(reportOf({"heap", "--why", "Mill"}), {"Isolate 1", "miller"}));
}

TEST_F(BusyIsolate, ShowsInProfilesAndTraces) {
    EXPECT_THAT(reportOf({"profile", "--seconds", "1", "--format", "collapsed"}),
                ContainsRegex(R"(miller \(isolate 1\);.*Mill>>grind:)"));
    EXPECT_THAT(reportOf({"trace", "--seconds", "1", "--probes", "timer_set"}),
                ContainsRegex(R"(<1\.[0-9]+\.0> timer_set)"));
    EXPECT_THAT(reportOf({"trace", "--calls", "Mill>>grind:", "--limit", "2"}),
                ContainsRegex(R"(<1\.[0-9]+\.0> +-> Mill>>grind:)"));
    EXPECT_THAT(reportOf({"attach", "--eval", "(MessageTally spyOn: [1 second wait]). nil"}),
                HasSubstr("miller (isolate 1)"));
}

TEST_F(BusyIsolate, StopsForTheDebugger) {
    const std::string session =
        reportOf({"debug"}, {.input = "break Mill>>grind:\ncontinue\ncount := "
                                      "4\nnext\nflour\nrestart\ndelete\nout\nquit\n"});
    EXPECT_TRUE(hasInOrder(
        session, {"<1.", "miller", "count = 50000", "debug> flour\n10\n", "Answered 10"}));
    EXPECT_EQ(reportOf({"attach", "--eval", "miller state == #terminated"}), "false\n");
}

TEST(Isolates, AMessageKeepsItsId) {
    const TemporaryDirectory folder;
    const std::string trace =
        runSpyglass({"trace", "--probes", "message_*", folder.write("mill.st", kMill)}).out;
    const std::size_t start = trace.find(" id=", trace.find("<0.1.0> message_send"));
    ASSERT_NE(start, std::string::npos) << trace;
    const std::string id = trace.substr(start, trace.find(' ', start + 1) - start);
    EXPECT_THAT(trace, ContainsRegex(R"(<1\.[0-9]+\.0> message_receive from=1)" + id + " "));
}

TEST(Isolates, HaveTheirOwnMetricsAndTheirPartInTheModel) {
    const Outcome outcome = runSpyglass({"eval", R"(
        server := HttpServer new observeAt: ''; listenOn: 0; yourself.
        service := (Service named: #mill isolates: 2) on: #grind do: [100 factorial. 1]; start.
        model := PerformanceModel extractDuring: [
            (Promise all: ((1 to: 20) collect: [:each | [service call: #grind] promise])) value].
        ((Json parse: model json) at: 'services') keys sorted last printNl.
        (HttpClient new header: 'Authorization' put: 'Bearer sesame';
            get: 'http://127.0.0.1:' , server port printString , '/metrics') body displayNl)"},
                                        {.environment = {"SPYGLASS_OBSERVE_TOKEN=sesame"}});
    EXPECT_TRUE(hasInOrder(
        outcome.out,
        {"'mill-isolated'", "# TYPE spyglass_heap_used_bytes gauge\nspyglass_heap_used_bytes ",
         "\nspyglass_heap_used_bytes{isolate=\"1\"} ", "\nspyglass_heap_used_bytes{isolate=\"2\"} ",
         "# HELP spyglass_heap_limit_bytes"}))
        << outcome.err;
}

TEST(Isolates, PrintInOrderAndEndWithTheProgram) {
    const Outcome outcome = runScript(R"(
        isolate := Isolate start.
        'one' displayNl.
        (isolate promise: ['two' displayNl]) value.
        isolate spawn: [[] repeat].
        'three' displayNl)");
    EXPECT_EQ(outcome.out, "one\ntwo\nthree\n");
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(runScript("Isolate start spawn: [Smalltalk exit: 7]. 1 hour wait").status, 7);
}

TEST(Isolates, ReportADeadlockAmongThem) {
    const Outcome outcome = runScript("(Isolate start spawn: [Process receive]) join");
    EXPECT_THAT(outcome.err, HasSubstr("deadlock"));
    EXPECT_EQ(outcome.status, 1);
}

TEST(Isolates, ReportAFailureThatNobodyAsksFor) {
    const Outcome outcome = runScript("(Isolate start promise: [1 / 0]) waitUntilSettledOr: nil");
    EXPECT_THAT(outcome.err, ContainsRegex("script.st:1.*ZeroDivide.*nobody asked"));
}

TEST(Isolates, UnwindOnSigterm) {
    const Outcome outcome = signalAt(SIGTERM, {"ready"}, R"(
        Isolate start spawn: [[Transcript showCr: 'ready'; flush. 1 hour wait] ensure: ['unwound' displayNl]].
        1 hour wait)");
    EXPECT_EQ(outcome.out, "ready\nunwound\n");
    EXPECT_EQ(outcome.status, 128 + SIGTERM);
}

}  // namespace
}  // namespace spyglass::test
