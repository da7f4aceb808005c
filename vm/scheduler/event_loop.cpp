#include "vm/scheduler/event_loop.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace spyglass {

EventLoop::EventLoop() : wakeDescriptor_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    prctl(PR_SET_TIMERSLACK, 1);  // Or the kernel adds 50 µs to every Delay.
}

EventLoop::~EventLoop() {
    close(wakeDescriptor_);
}

bool EventLoop::sleep(std::optional<Instant> deadline, std::optional<int> input) const {
    if (driver_ != nullptr) {
        driver_->run(deadline, input);
        pollfd watched{input.value_or(-1), POLLIN, 0};
        return input && poll(&watched, 1, 0) > 0;
    }
    timespec timeout{};
    if (deadline) {
        const Nanoseconds left = std::max(*deadline - Clock::now(), Nanoseconds::zero());
        timeout = {left / std::chrono::seconds(1), (left % std::chrono::seconds(1)).count()};
    }
    std::array<pollfd, 2> watched{{{wakeDescriptor_, POLLIN, 0}, {input.value_or(-1), POLLIN, 0}}};
    ppoll(watched.data(), watched.size(), deadline ? &timeout : nullptr, nullptr);
    eventfd_t wakes = 0;
    if (watched[0].revents != 0) eventfd_read(wakeDescriptor_, &wakes);
    return watched[1].revents != 0;
}

void EventLoop::wake() const {
    eventfd_write(wakeDescriptor_, 1);
}

}  // namespace spyglass
