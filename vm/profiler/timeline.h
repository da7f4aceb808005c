// When a recording's stacks were charged. Its size is bounded: slices begin a millisecond long, and
// once there are many, each new one has two old ones joined.
#pragma once

#include <memory>
#include <vector>

#include "probes/reports/profile/profile.h"
#include "vm/base/clock.h"

namespace spyglass {

class Timeline {
public:
    static constexpr std::size_t kMostSlices = 1024;

    /// Past so many stacks in a slice, the rest count for their processes alone.
    static constexpr std::size_t kMostCells = 1000;

    explicit Timeline(std::shared_ptr<const probes::StackTree> tree) : tree_(std::move(tree)) {}

    /// Spreads the time from `start` to `end` over the slices. Times count from the recording's
    /// start.
    void spend(probes::StackId stack, Nanoseconds start, Nanoseconds end);

    /// For an amount that belongs to one moment.
    void add(probes::StackId stack, Nanoseconds time, std::int64_t amount);
    void mark(probes::Marks::Kind kind, Nanoseconds time, const probes::Marks& one);

    [[nodiscard]] const std::vector<probes::TimeSlice>& slices() const { return slices_; }

private:
    probes::TimeSlice& sliceAt(Nanoseconds time);
    void open(Nanoseconds start, Nanoseconds length);
    void joinTwo();
    void addTo(probes::TimeSlice& slice, probes::StackId stack, std::int64_t amount) const;

    std::shared_ptr<const probes::StackTree> tree_;
    std::vector<probes::TimeSlice> slices_;  ///< In order, each with its cells in order.
    Nanoseconds length_ = std::chrono::milliseconds(1);
    std::size_t nextToJoin_ = 0;
};

}  // namespace spyglass
