// The monotonic clock, the calendar clock, and the host's time zone.
#include "vm/base/clock.h"

#include <array>
#include <ctime>

#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// A virtual clock starts at the beginning of 2000, in UTC.
constexpr std::chrono::sys_days kVirtualEpoch = std::chrono::year{2000} / 1 / 1;

std::int64_t monotonicNanoseconds(Vm& vm, Unused /*self*/) {
    return Nanoseconds(vm.clock.now().time_since_epoch()).count();
}

std::int64_t unixMicroseconds(Vm& vm, Unused /*self*/) {
    const auto now = vm.clock.isVirtual() ? kVirtualEpoch + vm.clock.now().time_since_epoch()
                                          : std::chrono::system_clock::now();
    return std::chrono::floor<std::chrono::microseconds>(now.time_since_epoch()).count();
}

bool isVirtual(Vm& vm, Unused /*self*/) {
    return vm.clock.isVirtual();
}

/// How many seconds the host's time zone is ahead of UTC at that moment.
std::optional<std::int64_t> localOffset(Unused /*self*/, std::int64_t unixSeconds) {
    const std::time_t moment = unixSeconds;
    std::tm local{};
    if (localtime_r(&moment, &local) == nullptr) return std::nullopt;
    return local.tm_gmtoff;
}

}  // namespace

PrimitiveRows clockPrimitives() {
    static constexpr std::array kRows{
        primitive<monotonicNanoseconds>("clockMonotonicNanoseconds"),
        primitive<unixMicroseconds>("clockUnixMicroseconds"),
        primitive<isVirtual>("clockIsVirtual"),
        primitive<localOffset>("clockLocalOffset"),
    };
    return kRows;
}

}  // namespace spyglass
