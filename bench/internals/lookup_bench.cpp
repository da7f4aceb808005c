#include <benchmark/benchmark.h>

#include "runtime/session/session.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// Finding a symbol again, in a table of so many.
void symbolInterning(benchmark::State& state) {
    Session session({});
    SymbolTable& symbols = session.vm().symbols;
    std::vector<std::string> names;
    for (std::int64_t index = 0; index < state.range(0); ++index) {
        symbols.intern(names.emplace_back("selector" + std::to_string(index) + ":with:"));
    }
    while (state.KeepRunningBatch(std::ssize(names))) {
        for (const std::string& name : names) {
            benchmark::DoNotOptimize(symbols.intern(name));
        }
    }
}
BENCHMARK(symbolInterning)->ArgName("symbols")->Arg(1'000)->Arg(100'000);

/// What a send costs when every cache misses: the walk up from Array.
void methodLookup(benchmark::State& state, std::string_view name) {
    Session session({});
    Vm& vm = session.vm();
    Class& array = vm.classes.at(ClassIndex::Array);
    const Value selector = vm.symbols.intern(name);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(vm.classes.lookup(&array, selector));
    }
}
BENCHMARK_CAPTURE(methodLookup, inherited, "yourself");
BENCHMARK_CAPTURE(methodLookup, absent, "noSuchSelector");

}  // namespace
}  // namespace spyglass
