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

/// Answers the bytes still in use.
std::int64_t collectGarbage(Vm& vm, MayCollect token, Unused /*self*/, bool isMajor) {
    collectNow(vm, token, isMajor ? CollectionKind::Major : CollectionKind::Minor);
    vm.attention.trip();  // Ephemerons may have fired.
    return static_cast<std::int64_t>(vm.heap.usedBytes());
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
        primitive<collectGarbage>("collectGarbage"),
        primitive<memoryFigures>("memoryFigures"),
    };
    return kRows;
}

}  // namespace spyglass
