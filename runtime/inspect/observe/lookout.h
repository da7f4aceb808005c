// Lets other threads glance at a VM. The VM's own thread does the looking, between two
// instructions. If it does not get there in time, as in a long primitive, the last snapshot must
// do.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>

#include "runtime/inspect/observe/routes.h"
#include "runtime/inspect/observe/snapshots.h"

namespace spyglass::observe {

/// The VM must do its chores once more before this is destroyed.
class Lookout {
public:
    /// For the VM's thread.
    explicit Lookout(Vm& vm);

    /// For any other.
    Snapshot glance(View view);

private:
    struct Memory {
        std::string text;
        Instant seenAt;
        bool isAskedFor = false;  ///< So a VM that stays stalled gathers one chore, not thousands.
    };

    void refresh(View view);

    Vm& vm_;
    std::mutex mutex_;
    std::condition_variable refreshed_;
    std::map<View, Memory> memories_;
};

}  // namespace spyglass::observe
