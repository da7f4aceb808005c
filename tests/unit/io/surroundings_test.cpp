// I/O in surroundings that a guest test cannot set up: limits, signals and kinds of standard input.
#include <gmock/gmock.h>

#include <csignal>
#include <string>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

/// Runs a shell script in which `spyglass` evaluates `code`.
Outcome runInShell(const std::string& script, const std::string& code) {
    const std::string prelude = R"(program=$0 code=$1; spyglass() { "$program" eval "$code"; }; )";
    return run({"sh", "-c", prelude + script, spyglassProgram().string(), code});
}

TEST(EventLoop, IsNotMadeUntilThereIsIo) {
    const Outcome outcome = runSpyglass({"eval", "--no-attach", R"(
        count := ['/proc/self/fdinfo' asFileReference children count: [:each |
            [each contents includesSubstring: 'tfd:'] on: FileException do: [false]]].
        1 milliSeconds wait.
        count value printNl.
        Pipe new.
        count value > 0)"});
    EXPECT_EQ(outcome.out, "0\ntrue\n") << outcome;
}

TEST(EventLoop, IsWokenByASignal) {
    Subprocess program({spyglassProgram().string(), "eval",
                        "['ready' displayNl] fork."
                        "[(ServerSocket listenOn: 0) accept] ensure: ['unwound' displayNl]"});
    ASSERT_TRUE(program.waitFor("ready"));
    program.signal(SIGINT);
    EXPECT_EQ(program.finish().out, "ready\nunwound\n");
}

TEST(Descriptors, ListeningRaisesTheSoftLimit) {
    const Outcome outcome = runInShell("ulimit -n 400; ulimit -Sn 40; spyglass",
                                       "ServerSocket listenOn: 0."
                                       "((1 to: 100) collect: [:each | Pipe new]) size");
    EXPECT_EQ(outcome.out, "100\n") << outcome;
}

TEST(Descriptors, AcceptWaitsUntilOneIsFree) {
    const Outcome outcome = runInShell("ulimit -n 40; spyglass", R"(
        server := ServerSocket listenOn: 0.
        clients := OrderedCollection new.
        [[clients add: (Socket connectTo: '127.0.0.1' port: server port)] repeat]
            on: NetworkError do: [:error | (error messageText copyAfterLast: $:) displayNl].
        (server acceptWithin: 30 milliSeconds) printNl.
        [clients last close] fork.
        server accept peerPort = clients first localPort)");
    EXPECT_EQ(outcome.out, " Too many open files\nnil\ntrue\n") << outcome;
}

TEST(Descriptors, ForgottenOnesAreCollectedWhenTheyRunOut) {
    const Outcome outcome = runInShell("ulimit -n 40; spyglass", R"(
        server := ServerSocket listenOn: 0.
        (1 to: 100) count: [:each |
            Pipe new.
            (Socket connectTo: '127.0.0.1' port: server port) isOpen & server accept isOpen])");
    EXPECT_EQ(outcome.out, "100\n") << outcome;
}

TEST(Sockets, SpeakIpv6) {
    const Outcome outcome = runScript(R"(
        server := [ServerSocket listenOn: 0 host: '::1'] on: NetworkError do: [Smalltalk exit: 77].
        (Socket connectTo: '::1' port: server port) send: 'six'; close.
        peer := server accept.
        {peer peerAddress. peer stream upToEnd} printNl)");
    if (outcome.status == 77) GTEST_SKIP() << "This machine has no IPv6 loopback";
    EXPECT_EQ(outcome.out, "#('::1' 'six')\n") << outcome;
}

TEST(Sockets, DeliverTheirLastReplyAsTheProgramEnds) {
    const Outcome outcome = runSpyglass({"eval", R"(
        server := ServerSocket listenOn: 0.
        child := (Program command: {'/proc/self/exe'. 'eval'.
            '(Socket connectTo: ''127.0.0.1'' port: ' , server port printString , ')
                send: (ByteArray new: 300000); in: [:socket | Stdio stdin next]'}) start.
        peer := server accept.
        peer send: 'unread'.
        count := peer receive size.
        child stdin close.
        child stdout receive.
        count + peer receiveAll size)"});
    EXPECT_EQ(outcome.out, "300000\n") << outcome;
}

TEST(StandardInput, StaysInBlockingModeWhileAProcessWaits) {
    Subprocess program({spyglassProgram().string(), "eval", R"(
        [Stdio stdin next] forkAt: 50.
        '/proc/self/fdinfo/0' asFileReference contents lines second displayNl)"});
    ASSERT_TRUE(program.waitFor("flags:"));
    const std::string out = program.finish().out;
    constexpr int kNonBlocking = 04000;
    EXPECT_EQ(std::stoi(out.substr(out.find('\t')), nullptr, 8) & kNonBlocking, 0) << out;
}

TEST(StandardInput, IsNoDeadlockAndSurvivesATimeOut) {
    Subprocess program({spyglassProgram().string(), "eval", R"(
        [Stdio stdin nextLine] valueWithin: 1 milliSeconds onTimeout: ['late' displayNl].
        Stdio stdin nextLine)"});
    ASSERT_TRUE(program.waitFor("late"));
    program.send("now\n");
    EXPECT_EQ(program.finish().out, "late\n'now'\n");
}

TEST(StandardInput, GivesEachLineToOneOfTwoReaders) {
    Subprocess program({spyglassProgram().string(), "eval", R"(
        readers := #(1 2) collect: [:each | [Stdio stdin nextLine displayNl] forkAt: 50].
        'ready' displayNl.
        readers do: [:each | each join].
        0)"});
    ASSERT_TRUE(program.waitFor("ready"));
    program.send("one\ntwo\n");
    EXPECT_EQ(program.finish().out, "ready\none\ntwo\n0\n");
}

TEST(StandardInput, MayBeAFileOrADevice) {
    const std::string code = "Stdio stdin upToEnd size > 0";
    EXPECT_EQ(runInShell("spyglass </etc/passwd; spyglass </dev/null", code).out, "true\nfalse\n");
}

TEST(StandardInput, MayBeOpenedAsAFile) {
    EXPECT_EQ(runInShell("printf abc | spyglass", "'/dev/stdin' asFileReference contents").out,
              "'abc'\n");
}

TEST(StandardInput, SaysWhenItCannotBeRead) {
    EXPECT_THAT(runInShell("spyglass <&-", "Stdio stdin next").err,
                HasSubstr("Cannot receive from standard input: It is not open for reading"));
    EXPECT_THAT(runInShell("spyglass </", "Stdio stdin next").err, HasSubstr("Is a directory"));
}

}  // namespace
}  // namespace spyglass::test
