// Long work on the VM's thread is done in batches, between which guest processes run.
#pragma once

#include <cstddef>

#include "vm/base/budget.h"

namespace spyglass {

/// The time that one piece of such work may take. On a virtual clock it is never over.
class Batch {
public:
    static constexpr Nanoseconds kLength = std::chrono::microseconds(250);

    explicit Batch(const VmClock& clock)
        : budget_(clock.isVirtual() ? Budget() : Budget::lasting(kLength, clock)) {}

    /// One that is never over, for when no guest code is waiting to run.
    Batch() = default;

    /// Counts work that has been done, in units of about one cache miss. Only so many of them lead
    /// to a look at the clock, so small jobs are always done in one batch.
    [[nodiscard]] bool isOverAfter(std::size_t work) {
        budget_.spend(work);
        return budget_.isSpent();
    }

private:
    Budget budget_;
};

}  // namespace spyglass
