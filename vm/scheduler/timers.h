#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

/// The processes that wait with a deadline, in a binary heap for each priority. Each knows its own
/// place, so a wait that ends early is cancelled without a search. Its priority must not change
/// while it is here.
class Timers {
public:
    struct Timer {
        Instant deadline;
        Process* process = nullptr;
    };

    void add(Process& process, Instant deadline);

    /// Answers its deadline.
    Instant remove(Process& process);

    /// Null if there is none.
    [[nodiscard]] const Timer* earliest() const {
        return earliest_.process == nullptr ? nullptr : &earliest_;
    }

    /// The earliest of the highest priority that has one due, or null.
    [[nodiscard]] const Timer* mostUrgentAt(Instant now) const;

private:
    /// A vector is quicker, but would copy a million timers at once when it doubles.
    struct Level {
        static constexpr std::size_t kMostNear = 8192;

        Timer& operator[](std::size_t index) {
            return index < kMostNear ? near[index] : far[index - kMostNear];
        }
        void place(Timer timer, std::size_t hole);

        Priority priority{};
        std::size_t size = 0;
        std::vector<Timer> near;
        std::deque<Timer> far;
    };

    Level& levelOf(Priority priority);
    void consider(const Timer& timer);

    Timer earliest_;
    std::vector<std::unique_ptr<Level>> levels_;  ///< The highest priority is first.
};

}  // namespace spyglass
