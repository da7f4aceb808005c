// The debugger, `ps` and `trace --calls`, on a VM that is running.
#include <csignal>

#include "tests/support/browser.h"
#include "tests/unit/debugger/debugging.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string evaluatedIn(const RunningScript& vm, const std::string& code) {
    return runSpyglass({"attach", "--pid", vm.id(), "--eval", code}).out;
}

/// Waits inside the VM until the condition holds.
void awaitIn(const RunningScript& vm, const std::string& condition) {
    ASSERT_EQ(evaluatedIn(vm, "[" + condition + "] whileFalse: [5 milliSeconds wait]. true"),
              "true\n");
}

const std::string kServer = std::string(kAccount) + R"(
    server := HttpServer new get: '/' do: [(Account new deposit: 100) printString].
    server limits handlerTimeout: 1 second. server listenOn: 0.)";

TEST(ByPid, OneRequestStopsAndTheServerServesOn) {
    const TemporaryDirectory folder;
    const RunningScript vm(folder, kServer);
    const std::string url = "http://127.0.0.1:" + linesOf(evaluatedIn(vm, "server port")).at(0);
    Subprocess debugger({spyglassProgram(), "debug", "--pid", vm.id()},
                        {.input = "break Account>>deposit:\ncontinue\n"});
    ASSERT_TRUE(debugger.waitFor("debug> continue\n"));
    Subprocess stopped({"curl", "--silent", "--noproxy", "*", url});
    ASSERT_TRUE(debugger.waitFor("amount = 100"));
    EXPECT_THAT(runSpyglass({"ps", "--pid", vm.id()}).out, HasSubstr("stopped"));
    EXPECT_THAT(runSpyglass({"debug", "--pid", vm.id()}).out, HasSubstr("Another debugger"));

    const Outcome load = run({"wrk", "--connections", "4", "--threads", "1", "--duration", "2s",
                              "--timeout", "60s", url});
    EXPECT_THAT(load.out, testing::ContainsRegex(" [1-9][0-9]* requests in"));
    EXPECT_THAT(load.out, Not(testing::ContainsRegex("Non-2xx|Socket errors")));

    debugger.send("amount := 1000\n");
    EXPECT_EQ(debugger.finish().status, 0);
    EXPECT_EQ(stopped.finish().out, "900");
    EXPECT_EQ(run({"curl", "--silent", "--noproxy", "*", url}).out, "90");
}

TEST(ByPid, AProcessGoesOnIfTheDebuggerDiesEvenInAnEndlessEvaluation) {
    const TemporaryDirectory folder;
    const RunningScript vm(folder, std::string(kAccount) + R"(
        turns := 0. isLooping := false.
        [[Account new feeFor: 1. turns := turns + 1. 1 milliSeconds wait] repeat] spawn.)");
    Subprocess debugger(
        {spyglassProgram(), "debug", "--pid", vm.id()},
        {.input = "break feeFor:\ncontinue\nturns := 0. isLooping := true. [] repeat\n"});
    ASSERT_TRUE(debugger.waitFor("[] repeat\n"));
    awaitIn(vm, "isLooping");
    EXPECT_EQ(evaluatedIn(vm, "turns"), "0\n");
    debugger.signal(SIGKILL);
    awaitIn(vm, "turns > 3");
    EXPECT_EQ(evaluatedIn(vm, "Debugger isAttached"), "false\n");
}

TEST(ByPid, ABreakpointInAnInlinedMethodHasTheRightValuesAndTheLoopIsCompiledAgain) {
    const TemporaryDirectory folder;
    const RunningScript vm(folder, R"(
        Object subclass: Mill [
            grind: i by: point [ ^point x + point y - i ]
            run [
                | sum i |
                sum := i := 0.
                [i := i + 1. sum := sum + (self grind: i by: i @ 3). sum = (3 * i)] whileTrue.
                Smalltalk exit: 9 ] ]
        compiled := DTrace subscribe: 'jit_compile'.
        awaitCompiler := [[(compiled next at: #selector) = 'run'] whileFalse].
        [Mill new run] spawn.
        awaitCompiler value.)");
    const Outcome outcome = runSpyglass(
        {"debug", "--pid", vm.id()},
        {.input =
             "break Mill>>grind:by:\nc\npoint = (i @ 3) and: [i > 1000]\nup\nsum = (3 * (i - 1))\n"
             "compiled takeAll\ndelete\nquit\n"});
    EXPECT_TRUE(hasInOrder(outcome.out,
                           {"Mill>>grind:by: (", "1000]\ntrue\n", "Mill>>run (", "- 1))\ntrue\n"}));
    EXPECT_EQ(evaluatedIn(vm, "awaitCompiler value. #compiled"), "#compiled\n");
}

TEST(ByPid, AVmCanWaitForItsDebugger) {
    const TemporaryDirectory folder;
    Subprocess vm({spyglassProgram(), "run", "--wait-for-debugger", "-l",
                   folder.write("a.st", "'loaded' displayNl"),
                   folder.write("b.st", "x := 1.\nx printNl")});
    ASSERT_TRUE(vm.waitFor("loaded\n"));
    runSpyglass({"debug", "--pid", std::to_string(vm.pid())},
                {.input = "break " + (folder.path() / "b.st:2\nc\nx := 2\n").string()});
    EXPECT_EQ(vm.finish().out, "loaded\n2\n");
}

TEST(Attach, SaysWhenAnAssignmentChangesAVariableOfTheProgram) {
    const TemporaryDirectory folder;
    const RunningScript vm(folder, "count := 1.");
    const auto noteFor = [&](const std::string& code) {
        return runSpyglass({"attach", "--pid", vm.id(), "--eval", code}).err;
    };
    EXPECT_EQ(noteFor("count := 2"), "note: this changed the program's own variable count\n");
    EXPECT_EQ(noteFor("mine := 1"), "");
    EXPECT_EQ(noteFor("mine := count"), "");
}

TEST(Waits, PsAndTheLivePageNameLocksHoldersCalleesAndACycleWhileOthersRun) {
    const TemporaryDirectory folder;
    folder.write("waits.st", R"(
        Object subclass: Safe [ | lock | initialize [ lock := Mutex new ] hold: aBlock [ lock critical: aBlock ] ]
        safe := Safe new. gate := Semaphore forMutualExclusion.
        left := [safe hold: [Processor yield. gate critical: []]] forkNamed: 'left'.
        [gate critical: [Processor yield. safe hold: []]] forkNamed: 'right'.
        [left call: #hello timeout: 1 hour] forkNamed: 'caller'.
        [[1 milliSeconds wait] repeat] forkNamed: 'busy'.
        3 timesRepeat: [Processor yield].
        'ready' displayNl. Stdio stdin upToEnd)");
    const std::string port =
        linesOf(runSpyglass({"eval", "(ServerSocket listenOn: 0) port"}).out).at(0);
    Subprocess vm({spyglassProgram(), "--observe", port, folder.path() / "waits.st"});
    ASSERT_TRUE(vm.waitFor("ready\n"));
    const std::string pid = std::to_string(vm.pid());
    EXPECT_TRUE(hasInOrder(runSpyglass({"ps", "--pid", pid}).out,
                           {"left\n", "waits for the Semaphore gate, held by <0.3.0> right\n",
                            "is in a cycle: <0.2.0> -> <0.3.0> -> <0.2.0>\n", "right\n",
                            "waits for the Mutex lock of a Safe, held by <0.2.0> left\n",
                            "caller\n", "waits for a reply from <0.2.0> left\n"}));
    EXPECT_THAT(runSpyglass({"ps", "--pid", pid, "--json"}).out, HasSubstr(R"("cycle":[2,3])"));

    Browser browser("http://127.0.0.1:" + port + "/");
    browser.waitUntil("document.querySelectorAll('.cycle').length == 2");
    EXPECT_THAT(browser.textOf("#processes"),
                HasSubstr("held by <0.3.0> right. Deadlock: 2 → 3 → 2"));
}

TEST(TraceOfCalls, ShowsArgumentsResultsAndUnwinding) {
    const TemporaryDirectory folder;
    const std::string script = folder.write(
        "a.st", std::string(kAccount) +
                    "a := Account new. a deposit: 50. [a deposit: nil] on: Error do: []");
    EXPECT_TRUE(hasInOrder(
        runSpyglass({"trace", "--calls", "Account>>*:", "--values", script}).out,
        {"-> Account>>deposit:  self: an Account(balance: 0, ", "amount: 50\n",
         "  -> Account>>feeFor:", "  <- Account>>feeFor: = 5  (", "<- Account>>deposit: = 45  (",
         "amount: nil\n", "<- Account>>feeFor: was unwound", "<- Account>>deposit: was unwound"}));
    const std::string plain =
        runSpyglass({"trace", "--calls", "feeFor:", "--format", "jsonl", "--limit", "1", script})
            .out;
    EXPECT_THAT(linesOf(plain),
                testing::ElementsAre(testing::EndsWith(R"("call":"Account>>feeFor:"})"),
                                     HasSubstr(R"("return":"Account>>feeFor:")")));
}

TEST(TraceOfCalls, EndsByItselfInABusyVm) {
    const TemporaryDirectory folder;
    const RunningScript vm(folder,
                           std::string(kAccount) + "[[Account new feeFor: 70] repeat] spawn.");
    const Outcome outcome =
        runSpyglass({"trace", "--pid", vm.id(), "--calls", "Account>>feeFor:", "--values"});
    EXPECT_EQ(linesOf(outcome.out).size(), 2000);
    EXPECT_THAT(outcome.out, HasSubstr("<- Account>>feeFor: = 7 "));
    EXPECT_THAT(outcome.err, HasSubstr("--limit of 1000 calls"));
    EXPECT_EQ(outcome.status, 0);
}

}  // namespace
}  // namespace spyglass::test
