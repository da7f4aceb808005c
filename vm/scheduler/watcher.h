// A thread that keeps time while guest code runs. All it ever does is ask for attention: at an
// alarm, at each beat, at each of the profiler's ticks, and for the stall meter.
// Signals would interrupt system calls, and the kernel's CPU timers are too coarse.
//
// On a virtual clock there is no thread: the interpreter does the same work between instructions.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>

#include "vm/base/attention.h"
#include "vm/base/clock.h"

namespace spyglass {

/// The kernel wakes a thread tens of microseconds late, and now and then hundreds. So for an exact
/// alarm the watcher wakes early and spins, if it has a core to itself.
enum class AlarmPrecision : bool { Usual, Exact };

class StallMeter;

class Watcher {
public:
    Watcher(Attention& attention, const VmClock& clock, Nanoseconds slice);
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    [[nodiscard]] const VmClock& clock() const { return clock_; }

    /// Makes sure of an alarm no later than this. One that comes early does no harm.
    void alarmBy(Instant deadline, AlarmPrecision precision = AlarmPrecision::Usual) {
        if (deadline < alarm_.load()) setAlarm(deadline, precision);
    }

    /// A busy VM gets a beat every few milliseconds, at which it looks for tracers. From now on it
    /// gets one every millisecond, or every time slice if that is shorter.
    void beatQuickly() {
        if (!beatsQuickly_) quickenBeats();
    }

    /// Starts the beats, if nothing else has.
    void start() {
        if (!thread_.joinable()) wake();
    }

    /// Ticks come at random intervals with this mean, so that they cannot alias with a loop.
    void setTickInterval(std::optional<Nanoseconds> mean);

    /// Has the meter look at its intervals while there are beats. Null stops that.
    void setStallMeter(StallMeter* meter);

    /// The number of ticks since the last call.
    std::int64_t takeTicks() { return ticks_.exchange(0); }
    [[nodiscard]] bool hasTicks() const { return ticks_.load() != 0; }
    [[nodiscard]] Instant lastTick() const { return lastTick_; }

    /// Beats and ticks pause once the VM has been idle for a while.
    void setIdle(bool isIdle);

    /// Restarts the ticks just before a sleep ends, or the work that follows would go unsampled.
    void expectWaking(std::optional<Instant> time) { waking_ = time.value_or(Instant::max()); }

    /// Keeps the thread off the caller's core, where each tick would cost a context switch.
    void avoidThisCore();

    /// Whether frequent ticks are cheap.
    [[nodiscard]] bool hasSpareCore() const;

    /// The processor time that the thread has had, if it takes it from the interpreter.
    [[nodiscard]] Nanoseconds timeOnSharedCore();

    // For a virtual clock.
    [[nodiscard]] bool isDue(Instant now) const { return now >= nextDue_; }
    void serve(Instant now);

private:
    void setAlarm(Instant deadline, AlarmPrecision precision);
    void quickenBeats();
    void wake();
    void watch();
    void waitUntilDue(std::unique_lock<std::mutex>& lock);
    void lookForStall(std::unique_lock<std::mutex>& lock);
    Instant tick(Instant now, Nanoseconds mean);

    Instant nextDue_ = Instant::max();
    Attention& attention_;
    const VmClock& clock_;
    const Nanoseconds quickBeat_;
    std::atomic<Instant> alarm_ = Instant::max();
    std::atomic<Instant> idleSince_ = Instant::max();
    std::atomic<std::int64_t> ticks_ = 0;
    std::atomic<Instant> lastTick_;
    std::atomic<Instant> waking_ = Instant::max();
    std::atomic<bool> isPaused_ = false;
    int avoidedCore_ = -1;
    bool hasOwnCore_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Nanoseconds> tickInterval_;
    Instant nextTick_ = Instant::max();
    Instant nextBeat_ = Instant::max();
    StallMeter* stallMeter_ = nullptr;
    Instant nextLook_;
    std::uint64_t randomState_ = 1;
    Instant spinFrom_ = Instant::max();
    bool beatsQuickly_ = false;
    bool isStopping_ = false;
    std::thread thread_;
};

}  // namespace spyglass
