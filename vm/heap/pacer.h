// Decides when a major cycle begins, and how much of its work each new byte must pay for, so that
// it ends before the heap passes its goal. It counts bytes and work, never time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace spyglass {

class Pacer {
public:
    /// The goal of a small heap.
    static constexpr std::size_t kLeastGoalBytes = std::size_t{18} << 20;

    /// After a cycle. `lastingBytes` leaves out what was promoted during it, which is kept whether
    /// or not it is alive. Past the limit, the goal leaves a little room to handle OutOfMemory.
    void plan(std::size_t bytes, std::size_t lastingBytes, std::size_t limit) {
        const std::size_t wanted = std::max(kLeastGoalBytes, lastingBytes / 100 * kGoalPercent);
        goal_ = std::max(std::min(wanted, limit), bytes + (bytes / 16));
        headroom_ = std::min(goal_ / 12, (goal_ - bytes) / 2);
    }

    [[nodiscard]] std::size_t goalBytes() const { return goal_; }
    [[nodiscard]] std::size_t triggerBytes() const { return goal_ - headroom_; }

    /// `grownBytes` is all that has ever been added to the heap.
    void begin(std::size_t bytes, std::size_t grownBytes) {
        workPerByte_ = static_cast<double>(bytes) / kLeastBytesPerWork /
                       static_cast<double>(std::max<std::size_t>(headroom_, 1));
        grownAtStart_ = grownBefore_ = grownBytes;
        debt_ = 0;
    }

    /// What is still owed from before is forgiven but for a little, so that no process pays for
    /// another's large object. If the cycle falls behind for that, the price goes up.
    void charge(std::size_t grownBytes) {
        const double price = workPerByte_ * (grownBytes - grownAtStart_ > headroom_ ? 4 : 1);
        const double owed = price * static_cast<double>(grownBytes - grownBefore_);
        grownBefore_ = grownBytes;
        debt_ = std::min(debt_, owed) + owed;
    }

    void pay(std::size_t work) { debt_ -= static_cast<double>(work); }
    [[nodiscard]] bool isOwed() const { return debt_ > 0; }

private:
    /// With the waste in cells, and the marker's own memory, this stays under twice the live data.
    static constexpr std::size_t kGoalPercent = 185;

    /// A heap of the smallest objects takes a unit of work for so many bytes. Others finish early.
    static constexpr double kLeastBytesPerWork = 4;

    std::size_t goal_ = 0;
    std::size_t headroom_ = 0;
    std::size_t grownAtStart_ = 0;
    std::size_t grownBefore_ = 0;
    double workPerByte_ = 0;
    double debt_ = 0;
};

}  // namespace spyglass
