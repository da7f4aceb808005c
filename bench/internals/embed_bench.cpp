#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <spyglass.h>

#include <algorithm>
#include <ctime>

#include "tests/support/files.h"

namespace spyglass {
namespace {

void sendFromHost(benchmark::State& state) {
    Machine machine;
    const Handle three = machine.make(3);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(three.send("+", 4).as<int>());
    }
}
BENCHMARK(sendFromHost);

void hostFunctionCall(benchmark::State& state) {
    Machine machine;
    machine.define("Host", "twice:", [](int number) { return 2 * number; });
    const Handle loop = machine.evaluate("[1 to: 100000 do: [:i | Host twice: i]]");
    while (state.KeepRunningBatch(100'000)) {
        loop.call();
    }
}
BENCHMARK(hostFunctionCall);

void blockCallFromHostFunction(benchmark::State& state) {
    Machine machine;
    machine.define("Host", "repeat:", [&](const Handle& block) {
        for ([[maybe_unused]] const auto iteration : state) {
            block.call(1);
        }
    });
    machine.evaluate("Host repeat: [:each | each]");
}
BENCHMARK(blockCallFromHostFunction);

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

/// Loads 20,000 methods beside a high-priority 1 ms timer, and finds the timer's longest wait.
void timerDuringLoad(benchmark::State& state) {
    std::string source;
    for (int each = 0; each < 400; ++each) {
        source += fmt::format("Object subclass: C{} [ | a |\n", each);
        for (int method = 0; method < 50; ++method) {
            source += fmt::format(
                "m{}: x [ x > 3 ifTrue: [a := x printString]. ^#(1 2) inject: a into: [:s :e | s + "
                "e] ]\n",
                method);
        }
        source += "]\n";
    }
    const test::TemporaryDirectory folder;
    const std::string path = folder.write("large.st", source).string();

    double longestWaits = 0;
    double ticks = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        double last = threadMilliseconds();
        double longest = 0;
        Machine machine;
        machine.define("Host", "tick", [&] {
            const double now = threadMilliseconds();
            longest = std::max(longest, now - std::exchange(last, now));
            ticks += 1;
        });
        machine.evaluate("[[(Delay forMilliseconds: 1) wait. Host tick] repeat] forkAt: 70");
        machine.evaluate("[:path | Smalltalk load: path. Host tick]").call(path);
        longestWaits += longest;
    }
    state.counters["longest_wait_ms"] = {longestWaits, benchmark::Counter::kAvgIterations};
    state.counters["ticks"] = {ticks, benchmark::Counter::kAvgIterations};
}
BENCHMARK(timerDuringLoad)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spyglass
