#pragma once

#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

/// The processes that wait with a deadline, in a binary heap. Each knows its own place in it, so a
/// wait that ends early is cancelled without a search.
class Timers {
public:
    struct Timer {
        Instant deadline;
        Process* process;
    };

    void add(Process& process, Instant deadline);
    void remove(Process& process);

    /// Null if there is none.
    [[nodiscard]] const Timer* earliest() const { return heap_.empty() ? nullptr : heap_.data(); }

private:
    void place(Timer timer, std::size_t hole);
    void put(Timer timer, std::size_t index);

    std::vector<Timer> heap_;
};

}  // namespace spyglass
