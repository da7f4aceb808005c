// Chooses which allocations a profile samples. Picture all the bytes in a row, with marks at random
// distances: the object that a mark falls in is charged the distance from the last mark. So an
// object's chance is proportional to its size, and the weights add up to all that was allocated.
//
// The marks start close together, for a short profile's sake, and spread to keep a long one cheap.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>

#include "probes/reports/profile/profile.h"

namespace spyglass {

class AllocationSampler {
public:
    explicit AllocationSampler(std::uint32_t seed) : random_(seed) {}

    /// How many more bytes may go by before the next mark.
    [[nodiscard]] std::size_t allowance() const { return static_cast<std::size_t>(untilMark_ - 1); }

    /// Answers the weight of the marks in the next bytes.
    probes::Weight pass(std::size_t bytes) {
        probes::Weight weight;
        for (untilMark_ -= static_cast<std::int64_t>(bytes); untilMark_ <= 0; untilMark_ += gap_) {
            weight += {1, gap_};
            total_ += gap_;
            const std::int64_t mean = std::clamp(total_ / kMarksInView, kLeastGap, kGreatestGap);
            gap_ = std::uniform_int_distribution(mean / 2, mean * 3 / 2)(random_);
        }
        return weight;
    }

private:
    static constexpr std::int64_t kLeastGap = 32;
    static constexpr std::int64_t kGreatestGap = 64 << 10;
    static constexpr std::int64_t kMarksInView = 1024;

    std::minstd_rand random_;
    std::int64_t total_ = 0;
    std::int64_t gap_ = kLeastGap;
    std::int64_t untilMark_ = kLeastGap;
};

}  // namespace spyglass
