#include <benchmark/benchmark.h>

#include <algorithm>
#include <random>
#include <thread>

#include "runtime/session/session.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// From the kernel's write to a semaphore, which this imitates, until a spinning VM has changed its
/// dispatch table. The first step switches the method probes on, the next off, and so on.
void switchMethodProbes(benchmark::State& state) {
    Session session({.reporter = [](std::string_view /*text*/) {}});
    std::thread guest([&] { session.evaluate(decodeSource("bench", "[3 + 4] repeat")); });
    std::minstd_rand random(1);
    Nanoseconds worst{};
    std::uint32_t tracerCount = 0;
    for ([[maybe_unused]] auto step : state) {
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
        const Instant start = Clock::now();
        spyglass_method_entry_semaphore = tracerCount ^= 1;
        while (session.vm().instrumentation.isOn() != (tracerCount > 0)) {
            std::this_thread::sleep_for(std::chrono::microseconds(50));
        }
        const Nanoseconds taken = Clock::now() - start;
        worst = std::max(worst, taken);
        state.SetIterationTime(std::chrono::duration<double>(taken).count());
    }
    state.counters["worst_ms"] = std::chrono::duration<double, std::milli>(worst).count();
    spyglass_method_entry_semaphore = 0;
    session.interrupt();
    guest.join();
}

BENCHMARK(switchMethodProbes)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spyglass
