#include <benchmark/benchmark.h>

#include "runtime/session/session.h"

namespace spyglass {
namespace {

/// Makes a VM, evaluates `1`, and takes the VM down.
void startUp(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        Session session({});
        if (!session.evaluate(decodeSource("eval", "1")).finished()) state.SkipWithError("failed");
    }
}
BENCHMARK(startUp)->Unit(benchmark::kMicrosecond);

/// The script must do its work 100,000 times.
void repeat(benchmark::State& state, std::string_view script) {
    Session session({});
    const SourceUnit unit = compileScript(decodeSource("bench.st", script));
    while (state.KeepRunningBatch(100'000)) {
        if (!session.evaluate(unit).finished()) state.SkipWithError("the script failed");
    }
}

void processSwitch(benchmark::State& state) {
    repeat(state, R"(
        ping := Semaphore new.
        pong := Semaphore new.
        [1 to: 50000 do: [:i | ping wait. pong signal]] fork.
        1 to: 50000 do: [:i | ping signal. pong wait])");
}
BENCHMARK(processSwitch);

/// A whole life, from fork to exit.
void processCreation(benchmark::State& state) {
    repeat(state, "1 to: 100000 do: [:i | [] fork. Processor yield]");
}
BENCHMARK(processCreation);

}  // namespace
}  // namespace spyglass
