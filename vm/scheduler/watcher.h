// The one thread beside the interpreter's. It keeps time while guest code runs, and all it ever
// does is ask for attention: at an alarm, and at each of the profiler's ticks. It is started when
// first needed. Signals would interrupt system calls, and the kernel's CPU timers are too coarse.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>

#include "vm/attention.h"
#include "vm/clock.h"

namespace spyglass {

class Watcher {
public:
    explicit Watcher(Attention& attention) : attention_(attention) {}
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    /// Makes sure of an alarm no later than this. One that comes early does no harm.
    void alarmBy(Instant deadline) {
        if (deadline < alarm_.load()) setAlarm(deadline);
    }

    /// Ticks come at random intervals with this mean, so that they keep step with nothing.
    void setTickInterval(std::optional<Nanoseconds> mean);

    /// The number of ticks since the last call.
    std::int64_t takeTicks() { return ticks_.exchange(0); }

    /// Ticks pause once the VM has been idle for a while.
    void setIdle(bool isIdle);

    /// Keeps the thread off the caller's core, where each tick would cost a context switch.
    void avoidThisCore();

    static bool hasSpareCore();

private:
    void setAlarm(Instant deadline);
    void wake();
    void watch();

    Attention& attention_;
    std::atomic<Instant> alarm_ = Instant::max();
    std::atomic<Instant> idleSince_ = Instant::max();
    std::atomic<std::int64_t> ticks_ = 0;
    std::atomic<bool> isPaused_ = false;
    int avoidedCore_ = -1;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Nanoseconds> tickInterval_;
    bool isStopping_ = false;
    std::thread thread_;
};

}  // namespace spyglass
