#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "probes/model/solver/solver.h"

namespace spyglass::model {

/// One operation's response times, in a space that does not grow with their number.
///
/// Each request waits for those before it, so their times are no independent samples. Long batches
/// of them nearly are, and the confidence intervals come from how much the batches differ.
class ResponseTimes {
public:
    static constexpr std::size_t kBatches = 20;

    void add(std::size_t batch, Milliseconds time);
    void addRefusal() { refused_ += 1; }

    [[nodiscard]] bool isEmpty() const { return all_.count + refused_ == 0; }
    [[nodiscard]] Response over(Seconds window) const;

private:
    /// Counts times in buckets under 1% wide. It keeps only the stretch of them that is in use.
    struct Tally {
        void add(Milliseconds time);
        [[nodiscard]] Milliseconds mean() const { return sum / count; }
        [[nodiscard]] Milliseconds p95() const;

        std::int64_t count = 0;
        Milliseconds sum{};
        Milliseconds least = Milliseconds::max();
        Milliseconds most{};
        std::uint64_t firstBucket = 0;
        std::vector<std::uint32_t> buckets;
    };

    [[nodiscard]] Estimate estimate(Milliseconds (Tally::*figure)() const) const;

    Tally all_;
    std::array<Tally, kBatches> batches_;
    std::int64_t refused_ = 0;
};

}  // namespace spyglass::model
