#pragma once

#include <cstdint>

#include "vm/base/clock.h"

namespace spyglass {

/// Dates the changes of processes' states. The system's clock would take a third of a message's
/// time, so for a few microseconds after each reading of it this counts the processor's cycles.
///
/// It takes a cycle for a little shorter than it is. So it is never ahead of the VM's clock, and
/// its error of some tens of nanoseconds does not add up.
class SwitchClock {
public:
    explicit SwitchClock(const VmClock& clock) : clock_(clock) {}

    [[nodiscard]] Instant now() {
        const std::uint64_t cycles = __builtin_ia32_rdtsc() - latest_.cycles;
        if (cycles >= trustedCycles_) [[unlikely]] {
            return last_ = read();
        }
        return last_ = latest_.time + Nanoseconds((cycles * cycleLength_) >> kFractionBits);
    }

    /// What now() last answered.
    [[nodiscard]] Instant last() const { return last_; }

private:
    static constexpr unsigned kFractionBits = 24;

    struct Reading {
        Instant time;
        std::uint64_t cycles = 0;
    };

    Instant read();

    Instant last_;
    Reading latest_;
    std::uint64_t trustedCycles_ = 0;  ///< None until a cycle has been measured.
    std::uint64_t cycleLength_ = 0;    ///< In nanoseconds, as a binary fraction.
    Reading base_;                     ///< Where the present measuring of it began.
    const VmClock& clock_;
};

}  // namespace spyglass
