// Long work on the VM's thread is done in batches, between which guest processes run.
#pragma once

#include <cstddef>

#include "vm/base/clock.h"

namespace spyglass {

/// The time that one piece of such work may take. On a virtual clock it is never over.
class Batch {
public:
    static constexpr Nanoseconds kLength = std::chrono::microseconds(250);

    explicit Batch(const VmClock& clock) : clock_(&clock), end_(clock.now() + kLength) {}

    /// One that is never over, for when no guest code is waiting to run.
    Batch() = default;

    /// Counts work that has been done, in units of about one cache miss. Only so many of them lead
    /// to a look at the clock, so small jobs are always done in one batch.
    [[nodiscard]] bool isOverAfter(std::size_t work) {
        work_ += work;
        if (work_ < kWorkPerLook) return false;
        work_ = 0;
        return clock_ != nullptr && clock_->now() >= end_;
    }

private:
    static constexpr std::size_t kWorkPerLook = 512;

    const VmClock* clock_ = nullptr;
    Instant end_;
    std::size_t work_ = 0;
};

}  // namespace spyglass
