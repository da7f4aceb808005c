#pragma once

#include <optional>
#include <vector>

#include "vm/scheduler/scheduler.h"

namespace spyglass::io {

/// The processes that wait for one thing outside the VM, such as bytes on a socket.
class Waiters {
public:
    explicit Waiters(Scheduler& scheduler) : scheduler_(scheduler) {}

    /// Blocks the current process in its primitive, which answers false if the deadline passes.
    void addCurrent(OutsideWait what, std::optional<Instant> deadline) {
        if (waitIds_.size() == waitIds_.capacity()) forgetThoseGone();
        waitIds_.push_back(scheduler_.waitOutside(what, deadline));
    }

    /// Each runs its primitive again, in the order that they came.
    void wakeAll() {
        for (const WaitId waitId : waitIds_) {
            scheduler_.retry(waitId);
        }
        waitIds_.clear();
    }

private:
    /// A process that times out or is terminated leaves its WaitId behind.
    void forgetThoseGone() {
        std::erase_if(waitIds_, [](WaitId each) { return !each.isStillWaiting(); });
        waitIds_.reserve(2 * waitIds_.size());
    }

    Scheduler& scheduler_;
    std::vector<WaitId> waitIds_;
};

}  // namespace spyglass::io
