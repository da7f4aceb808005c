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
        if (tickets_.size() == tickets_.capacity()) forgetThoseGone();
        tickets_.push_back(scheduler_.waitOutside(what, deadline));
    }

    /// Each runs its primitive again, in the order that they came.
    void wakeAll() {
        for (const WaitTicket ticket : tickets_) {
            scheduler_.retry(ticket);
        }
        tickets_.clear();
    }

private:
    /// A process that times out or is terminated leaves its WaitId behind.
    void forgetThoseGone() {
        std::erase_if(tickets_, [](WaitTicket each) { return !each.isStillWaiting(); });
        tickets_.reserve(2 * tickets_.size());
    }

    Scheduler& scheduler_;
    std::vector<WaitTicket> tickets_;
};

}  // namespace spyglass::io
