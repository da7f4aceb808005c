// The `threads` stage of .ci/run runs these under ThreadSanitizer.
#include <csignal>
#include <future>
#include <latch>
#include <thread>

#include "tests/unit/embed/embedding.h"

namespace spyglass::test {
namespace {

constexpr const char* kWorkload = R"(
    Object subclass: Work [
        Work class >> messages [
            | boss |
            boss := Processor activeProcess.
            1 to: 20 do: [:n |
                [Host call: [(Delay forMicroseconds: n * 50) wait. boss send: (Array new: 5000 withAll: n) sum]] spawn].
            ^(1 to: 20) inject: 0 into: [:sum :each | sum + Process receive]
        ]
        Work class >> library [
            self class compile: 'made ^(Json parse: ''[7]'') first'.
            DateAndTime now printString.
            ^self made + 30 factorial printString size + ('a1b22' allRegexMatches: '\d+') size
        ]
        Work class >> sockets [
            | server |
            server := HttpServer new.
            server get: '/n' do: [:request | Host call: [(Delay forMilliseconds: 1) wait. '5']].
            server listenOn: 0.
            ^[(HttpClient get: 'http://localhost:' , server port printString , '/n') body asNumber]
                ensure: [server stop; wait]
        ]
        Work class >> unwinding [
            ^[Host call: [[1 + 1] repeat]] valueWithin: 5 milliSeconds onTimeout: [Smalltalk garbageCollect. 1]
        ]
    ].
    MessageTally profile: [results := {Work messages. Work library. Work sockets. Work unwinding}].
    results)";

TEST(Threads, TwoMachinesRunSideBySide) {
    std::latch bothBusy(2);
    const auto work = [&] {
        Machine machine;
        machine.define("Host", "call:", [](const Handle& block) { return block.call(); });
        machine.define("Host", "meet", [&] { bothBusy.arrive_and_wait(); });
        machine.evaluate("Host meet");
        for (int round = 0; round < 5; ++round) {
            EXPECT_THAT(machine.evaluate(kWorkload).as<std::vector<int>>(),
                        ElementsAre(1'050'000, 42, 5, 1));
        }
    };
    const std::jthread other(work);
    work();
}

TEST(Threads, AMachineMovesBetweenThreadsWithItsFibers) {
    Machine machine;
    machine.define("Host", "catching:", [](const Handle& block) {
        try {
            throw std::runtime_error("carried");
        } catch (...) {
            block.call();
            throw;
        }
    });
    std::jthread([&] {
        machine.evaluate(
            "p := [[Host catching: [Process receive]] on: HostError do: [:e | text := e "
            "messageText]] forkAt: 50");
    }).join();
    EXPECT_EQ(machine.evaluate("p send: 1; join. text").as<std::string>(), "carried");
}

/// A guest that says when it has reached a point, so that another thread can act there.
class Interrupts : public testing::Test {
public:
    Interrupts() {
        machine.define("Host",
                       "reached:", [this](std::size_t point) { points.at(point).set_value(); });
        machine.define("Host", "guard:", [this](const Handle& block) {
            const Finally guard([&] { ++unwound; });
            block.call();
        });
    }

    Error interruptAtEachPoint(std::size_t count, const char* code) {
        const std::jthread interrupter([&] {
            for (std::size_t point = 0; point < count; ++point) {
                points.at(point).get_future().wait();
                machine.interrupt();
            }
        });
        return errorOf([&] { machine.evaluate(code); });
    }

    std::array<std::promise<void>, 2> points;
    int unwound = 0;
    Machine machine;
};

TEST_F(Interrupts, UnwindABusyGuest) {
    const Error error = interruptAtEachPoint(
        1, "[Host guard: [Host reached: 0. [] repeat]] ensure: [ensured := true]");
    EXPECT_EQ(error.kind(), Kind::Interrupted);
    EXPECT_THAT(error.report(), HasSubstr("Host class>>guard:"));
    EXPECT_EQ(unwound, 1);
    EXPECT_TRUE(machine.global("ensured").as<bool>());
}

TEST_F(Interrupts, WakeAnIdleGuest) {
    EXPECT_EQ(interruptAtEachPoint(1, "Host reached: 0. (Delay forSeconds: 3600) wait").kind(),
              Kind::Interrupted);
}

TEST_F(Interrupts, TheSecondSkipsACleanupThatHangs) {
    const Error error = interruptAtEachPoint(
        2, "Host guard: [[Host reached: 0. [] repeat] ensure: [Host reached: 1. [] repeat]]");
    EXPECT_EQ(error.kind(), Kind::Interrupted);
    EXPECT_EQ(unwound, 1);
}

TEST_F(Interrupts, DoNothingBetweenCalls) {
    machine.interrupt();
    EXPECT_EQ(machine.evaluate("3 + 4").as<int>(), 7);
}

TEST(Threads, ASecondThreadIsRefusedButMayDropHandles) {
    Machine machine;
    std::vector<Handle> handles =
        machine.evaluate("(1 to: 100) collect: [:n | n printString]").as<std::vector<Handle>>();
    std::future<std::string> complaint;
    machine.define("Host", "startThread", [&] {
        complaint = std::async(std::launch::async, [&] {
            handles.clear();
            return std::string(errorOf([&] { machine.evaluate("1"); }).what());
        });
    });
    machine.define("Host", "awaitThread", [&] { return complaint.get(); });
    EXPECT_EQ(
        machine
            .evaluate(
                "Host startThread. 20 timesRepeat: [Smalltalk garbageCollect]. Host awaitThread")
            .as<std::string>(),
        "another thread is using this Machine");
}

TEST(Signals, AMachineInstallsNoHandler) {
    const auto handlers = [] {
        std::vector<void (*)(int)> all;
        for (int signal = 1; signal <= SIGSYS; ++signal) {
            struct sigaction action{};
            sigaction(signal, nullptr, &action);
            all.push_back(action.sa_handler);
        }
        return all;
    };
    const auto before = handlers();
    Machine machine;
    machine.define("Host", "call:", [](const Handle& block) { return block.call(); });
    machine.evaluate(kWorkload);
    EXPECT_EQ(handlers(), before);
}

}  // namespace
}  // namespace spyglass::test
