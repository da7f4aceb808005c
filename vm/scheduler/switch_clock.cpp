#include "vm/scheduler/switch_clock.h"

#include <chrono>

namespace spyglass {

/// The count before one reading and the count after the next span at least the time between them,
/// even if the thread is held up. A count that jumps, as after a suspension, only errs the same
/// way.
Instant SwitchClock::read() {
    constexpr std::uint64_t kTrustedCycles = 1 << 15;
    constexpr auto kShortestSpan = std::chrono::milliseconds(1);
    constexpr auto kLongestSpan = std::chrono::seconds(1);
    if (clock_.isVirtual()) return clock_.now();
    const std::uint64_t before = __builtin_ia32_rdtsc();
    const Instant time = clock_.now();
    __builtin_ia32_lfence();
    latest_ = {time, __builtin_ia32_rdtsc()};

    const Nanoseconds span = time - base_.time;
    if (span < kShortestSpan) return time;
    if (span < kLongestSpan && latest_.cycles > base_.cycles) {
        const std::uint64_t length = (static_cast<std::uint64_t>(span.count()) << kFractionBits) /
                                     (latest_.cycles - base_.cycles);
        cycleLength_ = length - (length / 512);  // The system may slew its clock by half of that.
        trustedCycles_ = kTrustedCycles;
    }
    base_ = {time, before};
    return time;
}

}  // namespace spyglass
