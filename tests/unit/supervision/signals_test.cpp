// What a supervision tree does when the program is told to stop.
#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

Outcome signalWhenReady(int signal, const std::string& script) {
    const TemporaryDirectory folder;
    Subprocess program({spyglassProgram(), "run", folder.write("main.st", script)});
    EXPECT_TRUE(program.waitFor("ready")) << program.outcome();
    program.signal(signal);
    return program.finish();
}

TEST(Supervisor, StopsItsChildrenLastFirstAndLetsMainEnd) {
    for (const int signal : {SIGINT, SIGTERM}) {
        const Outcome outcome = signalWhenReady(signal, R"(
            worker := [:name | [[Process receive] ensure: [name displayNl]]].
            inner := Supervisor oneForAll child: #b do: (worker value: #b).
            top := Supervisor oneForOne.
            top child: #a do: (worker value: #a); child: #inner supervisor: inner.
            top child: #c do: (worker value: #c); start.
            'ready' displayNl.
            top wait.
            'over' displayNl)");
        EXPECT_EQ(outcome.out, "ready\nc\nb\na\nover\n");
        EXPECT_TRUE(outcome.status == 0 && outcome.err.empty()) << outcome;
    }
}

TEST(Supervisor, LetsARequestFinishAndRestartsNothing) {
    const Outcome outcome = signalWhenReady(SIGTERM, R"(
        server := HttpServer new.
        server get: '/' do: [:request |
            'ready' displayNl.
            [Smalltalk isShuttingDown] whileFalse: [1 milliSeconds wait].
            (Process named: #spare) terminate.
            20 milliSeconds wait.
            (Process named: #store) call: #get].
        listening := Semaphore new.
        top := Supervisor oneForAll maxRestarts: 0 within: 1 second.
        top child: #store do: [[Process receive reply: 'stored'] repeat].
        top child: #spare do: [Process receive].
        top child: #web do: [server listenOn: 0. listening signal. server wait].
        top start.
        listening wait.
        (HttpClient get: 'http://127.0.0.1:' , server port printString , '/') body displayNl.
        top wait)");
    EXPECT_EQ(outcome.out, "ready\nstored\n");
    EXPECT_TRUE(outcome.status == 0 && outcome.err.empty()) << outcome;
}

}  // namespace
}  // namespace spyglass::test
