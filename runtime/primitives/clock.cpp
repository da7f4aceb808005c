// The monotonic clock, the calendar clock, and the host's time zone.
#include "vm/clock.h"

#include <array>
#include <ctime>

#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

std::int64_t monotonicNanoseconds(Unused /*self*/) {
    return Nanoseconds(Clock::now().time_since_epoch()).count();
}

std::int64_t unixMicroseconds(Unused /*self*/) {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::floor<std::chrono::microseconds>(elapsed).count();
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
        primitive<localOffset>("clockLocalOffset"),
    };
    return kRows;
}

}  // namespace spyglass
