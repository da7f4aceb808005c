// Measures how long the VM goes without a chance to switch, while anyone listens to
// scheduler_stall.
//
// Guest code polls only when asked to, so the watcher asks at short intervals, and notes the
// thread's own time. That begins a hold, and the next poll that is free to switch ends it. So a
// hold may be up to one interval longer than it seems.
//
// Own time is processor time, and time blocked in a system call. Waiting for a processor and being
// stopped are neither.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "probes/events/hub.h"
#include "vm/base/attention.h"
#include "vm/base/clock.h"
#include "vm/scheduler/pid.h"

namespace spyglass {

class StallMeter {
public:
    StallMeter(Attention& attention, const probes::Hub& hub) : attention_(attention), hub_(hub) {}

    /// A longer hold is a stall.
    [[nodiscard]] Nanoseconds limit() const { return limit_; }
    void setLimit(Nanoseconds limit) { limit_ = limit; }

    [[nodiscard]] bool isOn() const { return isOn_; }
    void setOn(bool isOn);

    /// Forgets any hold, and measures the calling thread from here on.
    void restart();

    /// Begins a hold without waiting for the watcher, before work that may well be long.
    void begin() {
        if (isOn_ && !isHeld()) mark_ = ownTime();
    }

    [[nodiscard]] bool isHeld() const { return mark_.load(std::memory_order_relaxed) != kNoHold; }

    /// The part of the hold that has no cause yet.
    [[nodiscard]] Nanoseconds uncharged() const;

    /// Gives that part a cause. A stall is reported with the cause that took most of it.
    void charge(const char* cause) {
        if (isHeld()) [[unlikely]] {
            charge(Pid::Vm, cause, uncharged());
        }
    }
    void charge(Pid pid, std::string_view cause, Nanoseconds time);

    /// The VM is free to switch. Answers whether that ends a stall.
    bool end() { return isHeld() && report(); }

    /// How often the watcher should look.
    [[nodiscard]] Nanoseconds interval() const;

    /// For the watcher's thread. The VM is idle unless `idleSince` is Instant::max().
    void look(const std::atomic<Instant>& idleSince);

private:
    struct Part {
        Pid pid;
        std::string cause;
        Nanoseconds time;
    };

    static constexpr Nanoseconds kNoHold{-1};
    static constexpr Nanoseconds kAsked{-2};  ///< The watcher has yet to read the time.

    [[nodiscard]] Nanoseconds processorTime() const;
    [[nodiscard]] Nanoseconds ownTime() const { return processorTime() + blocked_.load(); }
    bool report();

    std::atomic<Nanoseconds> mark_ = kNoHold;  ///< The own time up to which the hold is charged.
    bool isOn_ = false;
    Attention& attention_;
    const probes::Hub& hub_;
    std::vector<Part> parts_;
    std::atomic<Nanoseconds> limit_{std::chrono::milliseconds(2)};
    std::atomic<Nanoseconds> blocked_{};
    std::atomic<clockid_t> clock_{};
    std::atomic<pid_t> thread_{};

    // Only the watcher uses these.
    Instant lastLook_;
    Nanoseconds lastProcessorTime_{};
    bool wasBusy_ = false;
};

}  // namespace spyglass
