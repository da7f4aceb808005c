#pragma once

#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

/// The processes that wait with a deadline, in a binary heap. Each knows its own place in it, so a
/// wait that ends early is cancelled without a search.
class Timers {
public:
    void add(Process& process);
    void remove(Process& process);

    /// The process with the earliest deadline, or null.
    [[nodiscard]] Process* earliest() const { return heap_.empty() ? nullptr : heap_.front(); }

private:
    void place(Process& process, std::size_t hole);
    void put(Process& process, std::size_t index);

    std::vector<Process*> heap_;
};

}  // namespace spyglass
