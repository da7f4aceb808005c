// Every way to leave a suspended host function runs its destructors, once, and in order.
#include <sys/resource.h>

#include <exception>

#include "tests/support/files.h"
#include "tests/unit/embed/embedding.h"

namespace spyglass::test {
namespace {

SPYGLASS_EMBEDDING_SUITE(Fibers);

constexpr const char* kNest = R"(nest := [:inner |
    Host guard: 'outer' do: [[Host guard: 'inner' do: inner] ensure: [Host log: 'ensure']]].)";

TEST_P(Fibers, UnwindInStepWithEnsureBlocks) {
    machine.evaluate(kNest);
    for (const char* code : {
             "nest value: [^7]. 0",
             "[nest value: [1 / 0]] on: ZeroDivide do: [7]",
             "([nest value: [Process receive]] forkAt: 50) terminate. 7",
             "([nest value: [Process receive]] forkAt: 50) exit: #kill; join. 7",
             "[nest value: [Processor activeProcess terminate]] fork join. 7",
         }) {
        log.clear();
        EXPECT_EQ(print(code), "7") << code;
        EXPECT_THAT(log, ElementsAre("~inner", "ensure", "~outer")) << code;
    }
}

TEST_P(Fibers, FinishInAnyOrderAndKeepTheirHandles) {
    machine.define("Host", "hold:during:", [](const Handle& held, const Handle& block) {
        const Handle copy = held.send("reversed");
        block.call();
        return held.send(",", copy);
    });
    EXPECT_EQ(print(R"(
        results := OrderedCollection new.
        gates := #('ab' 'cd' 'ef') collect: [:text |
            | gate |
            gate := Semaphore new.
            [results add: (Host hold: text copy during: [gate wait])] forkAt: 50.
            gate].
        #(2 1 3) do: [:index | Smalltalk garbageCollect. (gates at: index) signal].
        results asArray)"),
              "#('cddc' 'abba' 'effe')");
}

TEST_P(Fibers, OfAProcessThatIsCollectedAreUnwound) {
    machine.evaluate("[Host guard: 'lost' do: [Processor activeProcess suspend]] forkAt: 50. nil");
    machine.evaluate("Smalltalk garbageCollect");
    EXPECT_THAT(log, ElementsAre("~lost"));
}

TEST_P(Fibers, AnAbandonedOneCannotReachTheGuest) {
    machine.define("Host", "linger:", [this](const Handle& block) {
        const Finally guard([&] { log.emplace_back(errorOf([&] { block.call(); }).what()); });
        block.call();
    });
    EXPECT_EQ(errorIn("Host linger: [Smalltalk exit: 0]").kind(), Kind::Exit);
    EXPECT_THAT(log, ElementsAre("the call of this host function has ended"));
}

TEST_P(Fibers, DestructorsMayCallTheGuest) {
    machine.define("Host", "do:finally:", [this](const Handle& body, const Handle& cleanup) {
        const Finally guard([&] {
            try {
                cleanup.call();
            } catch (...) {
                log.emplace_back("cut short");
            }
        });
        body.call();
    });
    EXPECT_EQ(print("Host do: [^1] finally: [(Delay forMilliseconds: 1) wait. Host log: 'done']"),
              "1");
    EXPECT_EQ(print("Host do: [^1] finally: [^2]"), "2");
    EXPECT_THAT(log, ElementsAre("done", "cut short"));
}

TEST_P(Fibers, SwallowingTheAbortDoesNotStopTheUnwinding) {
    int swallowed = 0;
    machine.define("Host", "stubborn:", [&](const Handle& block) {
        for (int attempt = 0; attempt < 3; ++attempt) {
            try {
                block.call();
            } catch (...) {
                ++swallowed;
            }
        }
        return "ignored";
    });
    EXPECT_EQ(print("Host stubborn: [Host log: 'ran'. ^1]"), "1");
    EXPECT_EQ(swallowed, 3);
    EXPECT_THAT(log, ElementsAre("ran"));
}

TEST_P(Fibers, EachHasItsOwnExceptionInFlight) {
    machine.define("Host", "rethrow:after:", [](const std::string& text, const Handle& block) {
        EXPECT_EQ(std::current_exception(), nullptr);
        try {
            throw std::runtime_error(text);
        } catch (...) {
            block.call();
            throw;
        }
    });
    machine.evaluate(R"(gates := #('first' 'second') collect: [:text |
        | gate |
        gate := Semaphore new.
        [[Host rethrow: text after: [gate wait]] on: HostError do: [:e | Host log: e messageText]] forkAt: 50.
        gate])");
    EXPECT_EQ(std::current_exception(), nullptr);
    machine.evaluate("gates do: [:each | each signal]");
    EXPECT_THAT(log, ElementsAre("first", "second"));
}

TEST_P(Fibers, RunningOutIsAnErrorThatFreesThemAll) {
    machine.evaluate(
        "deeper := [:n | n = 0 ifTrue: [#bottom] ifFalse: [Host guard: '' do: [deeper value: n - "
        "1]]]");
    EXPECT_EQ(print("[deeper value: 201] on: TooManyFibers do: [:e | e messageText]"),
              "'200 native calls are under way already. Is there an endless recursion?'");
    EXPECT_EQ(log.size(), 200);
    EXPECT_THAT(errorIn("deeper value: -1").what(), HasSubstr("TooManyFibers"));
    EXPECT_EQ(print("deeper value: 200"), "#bottom");
}

TEST_P(Fibers, InterruptsAtAnyPointLeakNone) {
    machine.evaluate(R"(300 timesRepeat: [
        [[Host guard: '' do: [1]] repeat] valueWithin: 100 microSeconds onTimeout: [nil]].
        deeper := [:n | n = 0 ifTrue: [#bottom] ifFalse: [Host guard: '' do: [deeper value: n - 1]]].
        deeper value: 200)");
    EXPECT_GE(log.size(), 200);
}

TEST_P(Fibers, OnlyTheirOwnProcessResumesThem) {
    EXPECT_EQ(print(R"(
        Stolen := nil.
        Fiber class extend [ drive: handle from: request [ Stolen := handle. ^Process receive ] ].
        owner := [Host guard: 'a' do: [1]] forkAt: 50.
        {[Fiber resume: Stolen with: 1]. [Fiber abort: Stolen]. [Fiber resume: 1 with: 1]}
            collect: [:each | each on: PrimitiveFailed do: [#refused]])"),
              "#(#refused #refused #refused)");
    machine.evaluate("owner send: 1; join");
    EXPECT_THAT(log, ElementsAre("~a"));
}

// The sanitizers need more address space than any limit would leave.
#ifndef SPYGLASS_SANITIZED
TEST(Mappings, RunningOutIsAnErrorToo) {
    Machine machine;
    machine.define("Host", "call:", [](const Handle& block) { return block.call(); });
    const Handle attempt = machine.evaluate(R"(deeper := [Host call: deeper].
        [deeper on: TooManyFibers, OutOfMemory do: [:e | e description]])");

    const rlim_t used = std::stoul(readFile("/proc/self/statm")) * 4096;
    rlimit before{};
    getrlimit(RLIMIT_AS, &before);
    const Finally restore([&] { setrlimit(RLIMIT_AS, &before); });
    const rlimit tight{used + (rlim_t{400} << 20), before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_AS, &tight), 0);
    EXPECT_THAT(attempt.call().as<std::string>(),
                HasSubstr("TooManyFibers: There is no room for another fiber"));
}
#endif

}  // namespace
}  // namespace spyglass::test
