// The program behaves as a daemon should, whatever signals come and whatever its parent left it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

constexpr const char* kKeepsAFile = "kept := 'out' asFileReference writeStream. kept << 'kept'. ";

TEST(Signals, AHangUpShutsDown) {
    const TemporaryDirectory folder;
    Subprocess program(
        {"env", "--default-signal=HUP", spyglassProgram(), "eval",
         std::string(kKeepsAFile) +
             "Smalltalk onShutdown: ['action' displayNl. Stdio stdin nextLine displayNl]."
             "'ready' displayNl. 1 day wait"},
        {.directory = folder.path()});
    for (const char* cue : {"ready", "action"}) {
        ASSERT_TRUE(program.waitFor(cue));
        program.signal(SIGHUP);
    }
    program.send("finished\n");
    const Outcome outcome = program.finish();
    EXPECT_EQ(outcome.status, 128 + SIGHUP);
    EXPECT_EQ(outcome.out, "ready\naction\nfinished\n");
    EXPECT_EQ(readFile(folder.path() / "out"), "kept");
}

TEST(Signals, ATerminalThatClosesShutsTheShellDown) {
    const TemporaryDirectory folder;
    ASSERT_EQ(run({"mkfifo", folder.path() / "pipe"}).status, 0);
    Subprocess terminal(
        {"env", "--default-signal=HUP", "script", "-qec", spyglassProgram(), "/dev/null"},
        {.directory = folder.path(), .environment = {"SPYGLASS_HISTORY="}});
    terminal.send(
        "Smalltalk onShutdown: [#unheard printNl. 'pipe' asFileReference contents: 'saved']. 6 * "
        "7\n");
    ASSERT_TRUE(terminal.waitFor("42"));
    terminal.signal(SIGKILL);
    EXPECT_EQ(run({"timeout", "60", "cat", folder.path() / "pipe"}).out, "saved");
}

TEST(Signals, AKeyAtThePromptDoesNotCutAShutdownShort) {
    const TemporaryDirectory folder;
    folder.write("action.st", R"(
        Smalltalk onShutdown: [
            'action' displayNl.
            [100 milliSeconds wait. 'go' asFileReference exists] whileFalse.
            'finished' displayNl].
        (Program shell: 'echo $PPID >pid') run)");
    Subprocess terminal({"script", "-qec", spyglassProgram(), "/dev/null"},
                        {.directory = folder.path(), .environment = {"SPYGLASS_HISTORY="}});
    terminal.send("Smalltalk load: 'action.st'. 6 * 7\n");
    ASSERT_TRUE(terminal.waitFor("42"));
    kill(std::stoi(readFile(folder.path() / "pid")), SIGTERM);
    ASSERT_TRUE(terminal.waitFor("action\r\n"));
    terminal.send("x");
    folder.write("go", "");
    EXPECT_TRUE(terminal.waitFor("finished"));
}

TEST(Signals, AHangUpStaysIgnoredUnderNohup) {
    const Outcome outcome =
        run({"nohup", spyglassProgram(), "eval", "(Program shell: 'kill -HUP $PPID') run. #alive"});
    EXPECT_EQ(outcome.out, "#alive\n") << outcome;
}

TEST(Signals, AFileSizeLimitIsAnError) {
    const TemporaryDirectory folder;
    folder.write("file", "old");
    const Outcome outcome = run({"prlimit", "--fsize=1000", spyglassProgram(), "eval", R"(
        ['file' asFileReference contents: (String new: 2000)]
            on: FileWriteError do: [:error | error reason displayNl].
        (Program shell: 'exec head -c 2000 /dev/zero >big') run exitSignal)"},
                                {.directory = folder.path()});
    EXPECT_EQ(outcome.out, "File too large\n#XFSZ\n") << outcome;
    EXPECT_EQ(readFile(folder.path() / "file"), "old");
}

TEST(Signals, ThatTheParentIgnoredOrBlockedStillWork) {
    const std::string code =
        "(Program shell: 'exit 3') run exitStatus printNl."
        "(Program shell: 'kill $PPID') start. 1 minute wait";
    const Outcome outcome = run(
        {"env", "--ignore-signal=CHLD", "--block-signal=TERM", spyglassProgram(), "eval", code});
    EXPECT_EQ(outcome.out, "3\n") << outcome;
    EXPECT_EQ(outcome.status, 128 + SIGTERM);
}

/// Two signals that are pending together count as one, so the test sends them until one tells.
TEST(Signals, ASecondOneEndsAProgramThatIsBlockedOnOutput) {
    const TemporaryDirectory folder;
    const std::string script = R"(
        mkfifo pipe; exec 3<>pipe
        "$0" eval "$1" >pipe & program=$!
        head -c 1 <&3 >/dev/null
        while kill $program 2>/dev/null; do sleep 0.05; done &
        wait $program)";
    const Outcome outcome =
        run({"sh", "-c", script, spyglassProgram(),
             std::string(kKeepsAFile) + "Transcript show: (String new: 1000000). 1 day wait"},
            {.directory = folder.path()});
    EXPECT_EQ(outcome.status, 128 + SIGTERM) << outcome;
    EXPECT_EQ(readFile(folder.path() / "out"), "kept");
}

TEST(Signals, AsPidOneItReapsOrphansAndKeepsItsChildrensStatus) {
    std::vector<std::string> command{"unshare", "--map-root-user", "--pid", "--fork",
                                     "--mount-proc"};
    command.emplace_back("true");
    if (run(command).status != 0) GTEST_SKIP() << "This user may not make a pid namespace";
    command.back() = spyglassProgram();
    command.insert(command.end(), {"eval", R"(
        result := (Program shell: 'sleep 0.01 & echo $!; exit 3') run.
        orphan := '/proc' asFileReference / result output trimRight.
        [[orphan exists] whileTrue: [1 milliSeconds wait]] valueWithin: 30 seconds onTimeout: [].
        {Smalltalk os processId. result exitStatus. orphan exists})"});
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.out, "#(1 3 false)\n") << outcome;
}

}  // namespace
}  // namespace spyglass::test
