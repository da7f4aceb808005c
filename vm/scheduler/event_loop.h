#pragma once

#include <optional>

#include "vm/base/clock.h"

namespace spyglass {

/// Where an idle VM sleeps in the kernel, and where a busy one looks for finished I/O.
class EventLoop {
public:
    /// Does the sleeping once a program has used I/O. The runtime provides it.
    class Driver {
    public:
        Driver() = default;
        Driver(const Driver&) = delete;
        Driver& operator=(const Driver&) = delete;
        virtual ~Driver() = default;

        /// Wakes the processes whose I/O is ready. If there are none, it first sleeps until there
        /// is one, or the deadline passes, or `input` or the wake descriptor is readable.
        virtual void run(std::optional<Instant> deadline, std::optional<int> input) = 0;
    };

    EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop();

    /// Sleeps until the deadline, a wake(), input, or I/O that may have woken a process. Answers
    /// whether there is input.
    [[nodiscard]] bool sleep(std::optional<Instant> deadline, std::optional<int> input) const;

    /// Safe from any thread, and from a signal handler.
    void wake() const;

    /// The eventfd that wake() writes to.
    [[nodiscard]] int wakeDescriptor() const { return wakeDescriptor_; }

    void setDriver(Driver* driver) { driver_ = driver; }

private:
    int wakeDescriptor_;
    Driver* driver_ = nullptr;
};

}  // namespace spyglass
