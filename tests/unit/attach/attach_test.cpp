// `ps`, `top`, `attach` and `trace --pid`, against VMs that the tests start.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/socket.h>

#include <csignal>
#include <list>

#include "runtime/inspect/attach/client.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using attach::Kind;
using testing::ContainsRegex;
using testing::HasSubstr;
using Words = std::vector<std::string>;

/// Runs the code, and then waits at a gate.
class RunningVm : public Subprocess {
public:
    explicit RunningVm(const std::string& code, Words command = {spyglassProgram(), "eval"})
        : Subprocess(followedBy(std::move(command), code)) {
        EXPECT_TRUE(waitFor("started\n")) << outcome();
    }

    [[nodiscard]] std::string id() const { return std::to_string(pid()); }
    [[nodiscard]] attach::Client connect() const { return attach::Client(attach::OsPid{pid()}); }

    [[nodiscard]] Outcome ask(Words words, const RunOptions& options = {}) const {
        words.insert(words.end(), {"--pid", id()});
        return runSpyglass(words, options);
    }

    [[nodiscard]] Outcome evaluate(const std::string& code) const {
        return ask({"attach", "--eval", code});
    }

    [[nodiscard]] bool comesToHold(const std::string& condition) const {
        return evaluate("[" + condition + "] whileFalse: [1 milliSeconds wait]").status == 0;
    }

private:
    static Words followedBy(Words command, const std::string& code) {
        command.push_back("gate := Semaphore new. " + code +
                          ". 'started' displayNl. gate wait: 300 seconds. #done");
        return command;
    }
};

constexpr auto kSpinner = R"(
    spinner := [[true] whileTrue] newProcess name: 'spinner'; priority: 80; yourself.
    [Processor yield. spinner resume] fork)";

std::string query(const std::string& filter, const std::string& json) {
    const Outcome outcome = run({"jq", "-c", "--slurp", filter}, {.input = json});
    return outcome.out + outcome.err;
}

TEST(Ps, ShowsStatesMailboxesAndStacks) {
    const RunningVm vm(R"(
        Object subclass: Miser [ hoard [ Process receive: [:each | false] ] ]
        miser := [Miser new hoard] spawnAt: 50 named: 'a miser' , (Character value: 27) asString.
        5 timesRepeat: [miser send: #coin].
        [1 hour wait] forkAt: 60 named: 'sleeper')");
    const std::string text = vm.ask({"ps"}).out;
    EXPECT_THAT(text, ContainsRegex("1 +waiting +40 +0 +[0-9.]+ +main\n"));
    EXPECT_THAT(text, ContainsRegex(R"(2 +receiving +50 +5 +[0-9.]+ +"a miser\\x1b")"));
    EXPECT_THAT(text, HasSubstr("Miser>>hoard (eval:2)\n"));
    EXPECT_THAT(text, ContainsRegex("3 +sleeping +60 +0 +[0-9.]+ +sleeper\n"));
    EXPECT_THAT(vm.ask({"ps", "--limit", "1"}).out, HasSubstr("and 2 more processes"));

    const Outcome json = vm.ask({"ps", "--json", "--sort", "mailbox", "--limit", "1"});
    EXPECT_EQ(query(".[0] | [.count, (.processes[] | .pid, .mailbox, .stack[1])]", json.out),
              "[3,2,5,\"Miser>>hoard (eval:2)\"]\n");
    EXPECT_THAT(runSpyglass({"ps"}).out, ContainsRegex(" " + vm.id() + "  .*spyglass eval"));
}

TEST(Attach, AnswersWhileAProcessSpinsAtTheTopPriority) {
    RunningVm vm(kSpinner);
    ASSERT_TRUE(vm.comesToHold("spinner isSuspended not"));
    EXPECT_THAT(vm.ask({"ps"}).out, ContainsRegex("running +80 .* spinner"));
    EXPECT_THAT(vm.ask({"top", "--interval", "0.05"}).out,
                ContainsRegex("Busy: 100.0%.*WHERE\n +2 [^\n]* running +spinner"));
    EXPECT_THAT(vm.ask({"trace", "--probes", "profile_sample", "--seconds", "0.5"}).out,
                HasSubstr("<0.2.0> profile_sample"));
    EXPECT_EQ(vm.evaluate("(1 to: 300000) inject: 0 into: [:sum :each | sum + each]").out,
              "45000150000\n");
    EXPECT_EQ(vm.evaluate("spinner terminate. 1").out, "1\n");
    static_cast<void>(vm.evaluate("gate signal"));
    EXPECT_EQ(vm.finish().out, "started\n#done\n");
}

TEST(Attach, KeepsItsOutputAndItsErrorsToItself) {
    RunningVm vm("count := 41");
    EXPECT_EQ(vm.evaluate("'hi' displayNl. count + 1").out, "hi\n42\n");
    EXPECT_EQ(vm.ask({"attach"}, {.input = "count printNl. 7"}).out, "41\n");

    const Outcome failed = vm.evaluate("count / 0");
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, HasSubstr("attach:1:7: ZeroDivide"));
    const Outcome malformed = vm.evaluate("3 +");
    EXPECT_EQ(malformed.status, 2);
    EXPECT_THAT(malformed.err, HasSubstr("attach:1:"));

    EXPECT_THAT(vm.evaluate("Smalltalk exit: 3").err, HasSubstr("has ended"));
    const Outcome outcome = vm.finish();
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.out + outcome.err, "started\n");
}

TEST(Attach, UnwindsTheWorkOfAClientThatDies) {
    const RunningVm vm("isClean := false");
    Subprocess client({spyglassProgram(), "attach", "--pid", vm.id(), "--eval",
                       "['busy' displayNl. [true] whileTrue] ensure: [isClean := true]"});
    ASSERT_TRUE(client.waitFor("busy\n"));
    client.signal(SIGKILL);
    EXPECT_TRUE(vm.comesToHold("isClean"));
}

TEST(Attach, IsNotHeldUpByClientsThatStallOrTalkNonsense) {
    RunningVm vm("data := ByteArray new: 1000. done := false");
    attach::Client tracer = vm.connect();
    tracer.send(Kind::Trace, 0, "dtrace");
    attach::Client printer = vm.connect();
    printer.send(
        Kind::Task, 0,
        "evaluate: 50 timesRepeat: [Transcript show: (String new: 1000000)]. done := true");
    const attach::Client silent = vm.connect();
    ASSERT_EQ(send(silent.descriptor(), "\x09\0", 2, 0), 2);
    attach::Client babbler = vm.connect();
    const std::string_view nonsense = "GET / HTTP/1.1\r\n\r\n";
    ASSERT_GT(send(babbler.descriptor(), nonsense.data(), nonsense.size(), 0), 0);
    EXPECT_THROW(babbler.await(), attach::AttachError);

    ASSERT_TRUE(vm.comesToHold("is_dtrace_on() and: [done]"));
    EXPECT_EQ(vm.evaluate("100000 timesRepeat: [dtrace(data)]. 7").out, "7\n");

    // What was heard and what was dropped add up.
    tracer.send(Kind::EndTrace);
    std::int64_t heard = 0;
    std::int64_t dropped = 0;
    for (auto next = tracer.await(); next.kind != Kind::Goodbye; next = tracer.await()) {
        if (next.kind == Kind::Dropped) dropped += next.number;
        for (std::string_view rest = next.text; next.kind == Kind::Events && !rest.empty();) {
            heard += probes::takeRecord(rest) ? 1 : 0;
        }
    }
    EXPECT_GT(dropped, 0);
    EXPECT_EQ(heard + dropped, 100000);

    EXPECT_TRUE(vm.comesToHold("is_dtrace_off()"));
    static_cast<void>(vm.evaluate("gate signal"));
    EXPECT_EQ(vm.finish().status, 0) << "the printer has still read nothing";
}

TEST(Attach, TakesOnlySoManyClients) {
    const RunningVm vm("nil");
    std::list<attach::Client> clients;
    for (int count = 0; count < 64; ++count) {
        clients.push_back(vm.connect());
    }
    EXPECT_THAT(vm.ask({"ps"}).err, HasSubstr("64 clients already"));
    clients.clear();
    // The VM hears of their going in its own time, and may meet a newcomer first.
    std::ignore = vm.ask({"ps"});
    EXPECT_EQ(vm.ask({"ps"}).status, 0);
}

TEST(Attach, SaysWhyAPidIsWrong) {
    const RunningVm closed("nil", {spyglassProgram(), "eval", "--no-attach"});
    RunningVm dead("nil");
    dead.signal(SIGKILL);
    dead.finish();
    for (const std::string command : {"ps", "top", "attach", "trace"}) {
        const Outcome outcome = dead.ask({command});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.err,
                  fmt::format("spyglass: there is no running process {}\n", dead.id()));
        EXPECT_THAT(runSpyglass({command, "--pid", "0"}).err, HasSubstr("--pid"));
    }
    EXPECT_THAT(closed.ask({"ps"}).err, HasSubstr("or was started with --no-attach"));
}

TEST(Attach, FindsAVmWithItsOwnTemporaryFolderAndNetwork) {
    const Words jail{"unshare", "--mount", "--net"};
    if (run({"unshare", "--mount", "--net", "true"}).status != 0) {
        GTEST_SKIP() << "making namespaces needs root";
    }
    Words command = jail;
    command.insert(command.end(), {"sh", "-c", R"(exec 9<"$0" && mount -t tmpfs none /tmp &&
                                   exec /proc/self/fd/9 eval "$1")",
                                   spyglassProgram()});
    const RunningVm vm("nil", command);
    EXPECT_EQ(vm.evaluate("'/tmp' asFileReference children size").out, "0\n");
}

TEST(Attach, IsOnlyForTheSameUserOrRoot) {
    if (geteuid() != 0) GTEST_SKIP() << "acting as other users needs root";
    const TemporaryDirectory folder;
    const std::string program = folder.path() / "spyglass";
    std::filesystem::copy(spyglassProgram(), program);
    std::filesystem::permissions(folder.path(), std::filesystem::perms::others_exec,
                                 std::filesystem::perm_options::add);
    const auto as = [&](const std::string& user, const Words& words) {
        Words command{"setpriv", "--clear-groups", "--reuid", user, "--regid", user, program};
        command.insert(command.end(), words.begin(), words.end());
        return command;
    };
    const RunningVm vm("nil", as("60001", {"eval"}));
    const Words question{"attach", "--pid", vm.id(), "--eval", "6 * 7"};
    EXPECT_EQ(run(as("60001", question)).out, "42\n");
    EXPECT_EQ(run(as("0", question)).out, "42\n");
    const Outcome stranger = run(as("60002", question));
    EXPECT_EQ(stranger.out, "");
    EXPECT_THAT(stranger.err, HasSubstr("only its own user, or root"));

    // Outside a user namespace, 65534 is a user like any other. Inside, it is everyone unmapped.
    const RunningVm nobody("nil", as("65534", {"eval"}));
    EXPECT_EQ(run(as("65534", {"attach", "--pid", nobody.id(), "--eval", "1"})).out, "1\n");
    if (run({"unshare", "--map-user=65534", "true"}).status != 0) {
        GTEST_SKIP() << "the rest needs user namespaces";
    }
    const RunningVm jailed("nil", {"unshare", "--map-user=65534", program, "eval"});
    const Outcome unmapped = run(as("60002", {"attach", "--pid", jailed.id(), "--eval", "1"}));
    EXPECT_EQ(unmapped.out, "");
    EXPECT_THAT(unmapped.err, HasSubstr("its user namespace must map them"));
}

TEST(TracePid, MergesVmsByTimeUntilTheyEnd) {
    const std::string code = R"([
        [is_dtrace_on()] whileFalse: [1 milliSeconds wait].
        1 to: 200 do: [:each | dtrace(each printString). 1 milliSeconds wait].
        gate signal] fork)";
    const RunningVm one(code);
    const RunningVm two(code);
    const Outcome outcome =
        one.ask({"trace", "--pid", two.id(), "--probes", "dtrace,vm_stop", "--format", "jsonl"});
    ASSERT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(query("group_by(.os_pid) | map([length, .[0].data, .[199].data, .[200].probe])",
                    outcome.out),
              R"([[201,"1","200","vm_stop"],[201,"1","200","vm_stop"]])"
              "\n");
    EXPECT_EQ(query("map(.time_ns) | . == sort", outcome.out), "true\n");
}

TEST(TracePid, FinishesItsReportOnCtrlCAndNamesOlderProcesses) {
    const RunningVm vm("[[dtrace('tick'). 1 milliSeconds wait] repeat] forkNamed: 'clock'");
    Subprocess tracer({spyglassProgram(), "trace", "--pid", vm.id(), "--format", "perfetto"});
    ASSERT_TRUE(tracer.waitFor("tick"));
    tracer.signal(SIGINT);
    const Outcome outcome = tracer.finish();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(
        query(R"(.[0].traceEvents | map(select(.ph == "M" and .tid == 2).args.name))", outcome.out),
        "[\"clock\"]\n");
}

}  // namespace
}  // namespace spyglass::test
