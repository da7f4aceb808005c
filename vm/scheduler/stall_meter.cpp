#include "vm/scheduler/stall_meter.h"

#include <fmt/core.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace spyglass {
namespace {

constexpr Nanoseconds kShortestLookInterval = std::chrono::microseconds(100);

/// The state follows the thread's name, which is in parentheses and may hold any character.
bool isBlockedInKernel(pid_t thread) try {
    std::string line;
    std::getline(std::ifstream(fmt::format("/proc/self/task/{}/stat", thread)), line);
    const std::string_view rest = std::string_view(line).substr(line.rfind(')') + 1);
    return rest.starts_with(" S") || rest.starts_with(" D");
} catch (const std::bad_alloc&) {
    return false;
}

}  // namespace

void StallMeter::setOn(bool isOn) {
    if (std::exchange(isOn_, isOn) != isOn) restart();
}

void StallMeter::restart() {
    if (isOn_) {
        clockid_t clock{};
        pthread_getcpuclockid(pthread_self(), &clock);
        clock_ = clock;
        thread_ = gettid();
    }
    parts_.clear();
    mark_ = kNoHold;
}

Nanoseconds StallMeter::interval() const {
    return std::max(limit() / 4, kShortestLookInterval);
}

Nanoseconds StallMeter::processorTime() const {
    timespec time{};
    clock_gettime(clock_, &time);
    return std::chrono::seconds(time.tv_sec) + Nanoseconds(time.tv_nsec);
}

Nanoseconds StallMeter::uncharged() const {
    const Nanoseconds mark = mark_;
    return mark == kAsked ? Nanoseconds::zero() : ownTime() - mark;
}

void StallMeter::charge(Pid pid, std::string_view cause, Nanoseconds time) try {
    Nanoseconds asked = kAsked;
    if (mark_.load() != kAsked || !mark_.compare_exchange_strong(asked, ownTime())) {
        mark_ = mark_.load() + time;
    }
    const auto known = std::ranges::find(parts_, cause, &Part::cause);
    if (known == parts_.end()) {
        parts_.push_back({pid, std::string(cause), time});
    } else {
        known->time += time;
    }
} catch (const std::bad_alloc&) {
    return;  // That part goes unreported, which is better than ending the VM.
}

bool StallMeter::report() {
    charge("scheduler");
    Nanoseconds held{};
    for (const Part& part : parts_) {
        held += part.time;
    }
    const bool isStall = held > limit() && probes::isOn(probes::Event::SchedulerStall);
    if (isStall) {
        const Part& longest = *std::ranges::max_element(parts_, {}, &Part::time);
        hub_.fire<probes::Event::SchedulerStall>(longest.pid, longest.cause.c_str(), held);
    }
    parts_.clear();
    mark_ = kNoHold;
    return isStall;
}

void StallMeter::look(const std::atomic<Instant>& idleSince) {
    const auto isBusy = [&] { return idleSince.load() == Instant::max(); };
    // Asking comes first, so that no hold includes time in which this thread was kept from asking.
    Nanoseconds expected = kNoHold;
    const bool begins = mark_.compare_exchange_strong(expected, kAsked);
    attention_.request(Request::Poll);

    const Instant now = Clock::now();
    const Nanoseconds processor = processorTime();
    const Nanoseconds ran = processor - std::exchange(lastProcessorTime_, processor);
    const Nanoseconds away = now - std::exchange(lastLook_, now) - ran;
    const bool wasBusy = std::exchange(wasBusy_, isBusy());
    if (begins) {
        expected = kAsked;
        mark_.compare_exchange_strong(expected, processor + blocked_.load());
    } else if (wasBusy && wasBusy_ && away > ran && isBlockedInKernel(thread_) && isBusy()) {
        // A thread that has not run at all was blocked throughout, since even stopping runs it.
        const bool hasRun = ran > Nanoseconds::zero();
        blocked_ = blocked_.load() + (hasRun ? std::min(away, interval()) : away);
    }
}

}  // namespace spyglass
