#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "vm/scheduler/process.h"

namespace spyglass {

/// The ready processes: a queue for each priority, under a bitmap of the queues that are not empty.
class RunQueues {
public:
    enum class End : bool { Front, Back };

    void add(Process& process, End end) {
        const auto level = static_cast<std::size_t>(process.priority);
        end == End::Front ? queues_[level].addFirst(process) : queues_[level].addLast(process);
        occupied_[level / 64] |= bitFor(level);
    }

    void remove(Process& process) {
        const auto level = static_cast<std::size_t>(process.priority);
        queues_[level].remove(process);
        if (queues_[level].first == nullptr) occupied_[level / 64] &= ~bitFor(level);
    }

    /// The process that should run next, or null.
    [[nodiscard]] Process* best() const {
        const std::size_t word = occupied_[1] != 0 ? 1 : 0;
        const auto width = static_cast<std::size_t>(std::bit_width(occupied_[word]));
        return width == 0 ? nullptr : queues_[(word * 64) + width - 1].first;
    }

private:
    static std::uint64_t bitFor(std::size_t level) { return std::uint64_t{1} << (level % 64); }

    std::array<std::uint64_t, 2> occupied_{};
    std::array<ProcessRing, static_cast<std::size_t>(Priority::Highest) + 1> queues_;
};

}  // namespace spyglass
