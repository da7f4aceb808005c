#pragma once

#include <algorithm>
#include <chrono>

namespace spyglass {

/// The host's monotonic clock.
using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Nanoseconds = std::chrono::nanoseconds;

struct TimeOptions {
    bool isVirtual = false;

    /// How long a spawned process runs while an equal is ready. With 0, until its next poll.
    Nanoseconds slice = std::chrono::milliseconds(1);
};

/// The clock that every timer, sample and probe of one VM reads. A virtual one counts instructions
/// and skips idle time, so it tells the same time on every run.
class VmClock {
public:
    static constexpr Nanoseconds kInstruction{1};

    explicit VmClock(bool isVirtual) : isVirtual_(isVirtual) {}

    [[nodiscard]] bool isVirtual() const { return isVirtual_; }
    [[nodiscard]] Instant now() const { return isVirtual_ ? virtualNow_ : Clock::now(); }

    // These two move only a virtual clock.
    Instant countInstruction() { return virtualNow_ += kInstruction; }
    void skipTo(Instant time) { virtualNow_ = std::max(virtualNow_, time); }

private:
    bool isVirtual_;
    Instant virtualNow_;
};

}  // namespace spyglass
