// The program as a whole: its arguments, its memory and its end.
#include <array>

#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/registry.h"
#include "vm/interpreter/poll.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

Array systemArguments(Vm& vm, Unused /*self*/) {
    std::vector<Value> arguments;
    std::ranges::transform(
        vm.extension<ProgramArguments>().all, std::back_inserter(arguments),
        [&](const std::string& each) { return guestName(vm.heap, each).value(); });
    return makeArray(vm.heap, arguments);
}

Done systemExit(Vm& vm, Unused /*self*/, std::int64_t status) {
    if (status < 0 || status > UINT8_MAX) return Done::No;
    vm.run.stop = Stop::Exit;
    vm.run.exitStatus = static_cast<int>(status);
    vm.attention.trip();
    return Done::Yes;
}

void collectNursery(Vm& vm, MayCollect token, Unused /*self*/) {
    collectNow(vm, token, CollectionKind::Minor);
}

std::int64_t countAfterWholeCycle(Vm& vm, Unused /*self*/) {
    return vm.collector.countAfterWholeCycle();
}

/// Runs a slice, and answers whether there have now been so many major collections.
bool collectUntil(Vm& vm, MayCollect /*token*/, Unused /*self*/, std::int64_t count) {
    if (vm.collector.totals(CollectionKind::Major).count >= count) return true;
    sampleNow(vm);
    vm.stalls.begin();
    vm.collector.wantCycle();
    vm.collector.slice();
    vm.attention.trip();  // Ephemerons may have fired.
    return false;
}

/// Bytes in use, bytes ever allocated, the limit, and each collector's count and nanoseconds.
Array memoryFigures(Vm& vm, Unused /*self*/) {
    const auto integer = [&](auto number) {
        return makeInteger(vm.heap, static_cast<std::int64_t>(number));
    };
    const Collector::Totals& minor = vm.collector.totals(CollectionKind::Minor);
    const Collector::Totals& major = vm.collector.totals(CollectionKind::Major);
    return makeArray(
        vm.heap,
        std::array{integer(vm.heap.usedBytes()), integer(vm.heap.allocatedBytes()),
                   integer(vm.heap.options().maxBytes), integer(minor.count),
                   integer(minor.time.count()), integer(major.count), integer(major.time.count())});
}

}  // namespace

PrimitiveRows systemPrimitives() {
    static constexpr std::array kRows{
        primitive<systemArguments>("systemArguments"),
        primitive<systemExit>("systemExit"),
        primitive<collectNursery>("collectNursery"),
        primitive<countAfterWholeCycle>("countAfterWholeCycle"),
        primitive<collectUntil>("collectUntil"),
        primitive<memoryFigures>("memoryFigures"),
    };
    return kRows;
}

}  // namespace spyglass
