// Guest code's subscription to events: a bounded queue that drops the newest when it is full.
//
// To read events is to cause more, so a reader could keep itself busy for ever. These go unheard:
//  - what a process fires while it is hidden, which it is for as long as it reads or waits to
//  - calls of the subscription's own methods, and the signal that wakes a reader
//  - the calls and allocations of the process that last asked for one event
// And the VM's going idle wakes nobody, or it could never sleep.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "probes/events/hub.h"
#include "vm/object/views.h"
#include "vm/scheduler/process.h"

namespace spyglass {

class Vm;
struct Readers;

/// Hides a process from all of the VM's subscriptions, until as many calls have shown it again.
void setHiddenFromSubscriptions(Vm& vm, Pid pid, bool isHidden);

/// It may be destroyed by a collection, or with the heap, when only the VM's hub is still there.
class Subscription final : public Resource, private probes::Subscriber {
public:
    Subscription(Vm& vm, probes::EventSet events, std::size_t capacity);
    ~Subscription() override;

    /// Hears no more, and wakes those that wait. What it holds can still be taken.
    void close();

    [[nodiscard]] bool isClosed() const { return isClosed_; }
    [[nodiscard]] std::size_t size() const { return records_.size(); }
    [[nodiscard]] std::int64_t dropCount() const { return dropCount_; }

    /// The oldest record, which must be there.
    std::string take();

    void setReader(Pid pid) { reader_ = pid; }

    /// The process has just begun to wait on a semaphore, which the next event is to signal.
    void addWaiter(Process& process);

private:
    struct Waiter {
        Process* process;
        Pid pid;
        std::int64_t switches;

        [[nodiscard]] bool hasLeft() const {
            return process->pid != pid || process->times.switches != switches ||
                   process->wait != Wait::Queue;
        }
    };

    void hear(const probes::Firing& firing) override;
    [[nodiscard]] bool isEcho(const probes::Firing& firing) const;
    void wakeWaiters();

    Vm& vm_;
    probes::Hub& hub_;
    Readers& readers_;
    std::shared_ptr<std::size_t> byteCountOfAll_;  ///< It outlasts the readers.
    std::deque<std::string> records_;
    std::vector<Waiter> waiters_;
    std::size_t capacity_;
    std::size_t byteCount_ = 0;
    std::int64_t dropCount_ = 0;
    std::optional<Pid> reader_;
    bool isClosed_ = false;
};

}  // namespace spyglass
