#pragma once

#include <optional>

#include "vm/clock.h"

namespace spyglass {

/// Where an idle VM sleeps in the kernel.
class EventLoop {
public:
    EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop();

    /// Sleeps until the deadline, a wake(), or input. Answers whether there is input.
    [[nodiscard]] bool sleep(std::optional<Instant> deadline, std::optional<int> input) const;

    /// Safe from any thread, and from a signal handler.
    void wake() const;

private:
    int wakeDescriptor_;
};

}  // namespace spyglass
