#include <benchmark/benchmark.h>

#include "compiler/compiler.h"

namespace spyglass {
namespace {

constexpr std::string_view kClass = R"(
    Object subclass: Ledger [
        | entries |
        add: anAmount [ ^(entries ifNil: [entries := OrderedCollection new]) add: anAmount ]
        totalAbove: floor [
            | total |
            total := 0.
            entries do: [:each | each > floor ifTrue: [total := total + each]].
            ^total
        ]
        printOn: aStream [
            1 to: entries size do: [:i | aStream print: (entries at: i) * 0.01; nextPutAll: ', ']
        ]
    ]
)";

/// From text to bytecode.
void compilation(benchmark::State& state) {
    std::string text;
    for (int copy = 0; copy < 100; ++copy) {
        text += kClass;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(compileScript(decodeSource("ledger.st", text)));
    }
    state.SetBytesProcessed(state.iterations() * std::ssize(text));
}
BENCHMARK(compilation)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spyglass
