#include <benchmark/benchmark.h>

#include "runtime/session/session.h"
#include "vm/heap/factory.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// Arrays that die young, with their share of the collections that follow.
void allocation(benchmark::State& state) {
    constexpr std::int64_t kBatch = 10'000;
    Session session({});
    Vm& vm = session.vm();
    const auto size = static_cast<std::size_t>(state.range(0));
    while (state.KeepRunningBatch(kBatch)) {
        for (std::int64_t count = 0; count < kBatch; ++count) {
            benchmark::DoNotOptimize(makeArray(vm.heap, size));
        }
        vm.collector.collect(CollectionKind::Minor);
    }
}
BENCHMARK(allocation)->ArgName("slots")->Arg(2)->Arg(16);

/// The pause, when a list of so many young objects is alive.
void minorCollection(benchmark::State& state) {
    Session session({});
    Vm& vm = session.vm();
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        vm.answer = Value::nil();
        vm.collector.collect(CollectionKind::Major);
        for (std::int64_t index = 0; index < state.range(0); ++index) {
            vm.answer = makeArray(vm.heap, std::array{Value::integer(index), vm.answer}).value();
        }
        state.ResumeTiming();
        vm.collector.collect(CollectionKind::Minor);
    }
}
BENCHMARK(minorCollection)
    ->ArgName("survivors")
    ->Arg(0)
    ->Arg(1'000)
    ->Arg(50'000)
    ->Iterations(200)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace spyglass
