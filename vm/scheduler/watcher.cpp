#include "vm/scheduler/watcher.h"

#include <pthread.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <random>
#include <utility>

#include "probes/support/signal_mask.h"
#include "vm/base/cgroup.h"
#include "vm/scheduler/stall_meter.h"

namespace spyglass {
namespace {

constexpr auto kIdleBeforePause = std::chrono::milliseconds(10);
constexpr auto kHeadStart = std::chrono::milliseconds(2);
constexpr Nanoseconds kLongestSpin = std::chrono::microseconds(150);
constexpr Nanoseconds kSlowBeat = std::chrono::milliseconds(4);
constexpr Nanoseconds kShortestBeat = std::chrono::microseconds(50);
constexpr Nanoseconds kLongestBeat = std::chrono::milliseconds(1);

cpu_set_t allowedCores() {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
}

/// A thread that wakes on a busy core may wait for the end of the other's time slice, and a tick
/// would then miss the work that it should have seen. From Linux 6.12, a shorter slice goes first.
void askForShortSlices() {
    struct Attributes {  // The kernel's sched_attr, which the C library does not declare.
        std::uint32_t size = sizeof(Attributes);
        std::uint32_t policy = 0;
        std::uint64_t flags = 0;
        std::int32_t niceness = 0;
        std::uint32_t priority = 0;
        std::uint64_t sliceNanoseconds = 0;
        std::uint64_t deadline = 0;
        std::uint64_t period = 0;
    } attributes;
    if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) != 0 ||
        attributes.policy != SCHED_OTHER)
        return;
    attributes.sliceNanoseconds = 100'000;
    syscall(SYS_sched_setattr, 0, &attributes, 0);
}

}  // namespace

Watcher::Watcher(Attention& attention, const VmClock& clock, Nanoseconds slice)
    : attention_(attention),
      clock_(clock),
      quickBeat_(slice == Nanoseconds::zero() ? kLongestBeat
                                              : std::clamp(slice, kShortestBeat, kLongestBeat)) {}

Watcher::~Watcher() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        isStopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Watcher::setAlarm(Instant deadline, AlarmPrecision precision) {
    const bool isExact = precision == AlarmPrecision::Exact && hasOwnCore_;
    if (isExact) avoidThisCore();
    {
        const std::lock_guard lock(mutex_);
        alarm_ = deadline;
        spinFrom_ = isExact ? deadline - kLongestSpin : Instant::max();
    }
    wake();
}

void Watcher::quickenBeats() {
    {
        const std::lock_guard lock(mutex_);
        beatsQuickly_ = true;
        nextBeat_ = Instant::max();
    }
    wake();
}

void Watcher::setTickInterval(std::optional<Nanoseconds> mean) {
    {
        const std::lock_guard lock(mutex_);
        tickInterval_ = mean;
    }
    wake();
}

void Watcher::setStallMeter(StallMeter* meter) {
    {
        const std::lock_guard lock(mutex_);
        stallMeter_ = meter;
    }
    wake();
}

void Watcher::setIdle(bool isIdle) {
    if (clock_.isVirtual()) return;
    idleSince_ = isIdle ? Clock::now() : Instant::max();
    if (isIdle || !isPaused_) return;
    const std::lock_guard lock(mutex_);
    changed_.notify_one();
}

void Watcher::wake() {
    if (clock_.isVirtual()) {
        nextDue_ = Instant::min();
        return;
    }
    if (thread_.joinable()) {
        changed_.notify_one();
        return;
    }
    // The thread inherits a mask that leaves every signal to the interpreter's thread.
    const io::SignalMask mask(io::allSignals());
    thread_ = std::thread([this] { watch(); });
    avoidThisCore();
}

void Watcher::avoidThisCore() {
    if (!thread_.joinable()) return;
    const int core = sched_getcpu();
    if (core < 0 || std::exchange(avoidedCore_, core) == core) return;
    cpu_set_t others = allowedCores();
    CPU_CLR(static_cast<std::size_t>(core), &others);
    hasOwnCore_ = hasSpareCore() &&
                  pthread_setaffinity_np(thread_.native_handle(), sizeof others, &others) == 0;
}

bool Watcher::hasSpareCore() const {
    const cpu_set_t cores = allowedCores();
    return clock_.isVirtual() || (CPU_COUNT(&cores) > 1 && CgroupLimits::own().cores > 1);
}

Nanoseconds Watcher::timeOnSharedCore() {
    clockid_t clock{};
    timespec time{};
    if (thread_.joinable() && !hasSpareCore() &&
        pthread_getcpuclockid(thread_.native_handle(), &clock) == 0) {
        clock_gettime(clock, &time);
    }
    return std::chrono::seconds(time.tv_sec) + Nanoseconds(time.tv_nsec);
}

void Watcher::watch() {
    pthread_setname_np(pthread_self(), "watcher");
    prctl(PR_SET_TIMERSLACK, 1);
    askForShortSlices();
    std::unique_lock lock(mutex_);
    randomState_ = std::random_device{}();
    for (;;) {
        lookForStall(lock);
        if (isStopping_) return;
        serve(Clock::now());
        if (stallMeter_ != nullptr && !isPaused_) nextDue_ = std::min(nextDue_, nextLook_);
        waitUntilDue(lock);
    }
}

/// The lock is released meanwhile, or the meter could find the VM blocked on it.
void Watcher::lookForStall(std::unique_lock<std::mutex>& lock) {
    StallMeter* const meter = stallMeter_;
    if (meter == nullptr || Clock::now() < nextLook_) return;
    nextLook_ = Clock::now() + meter->interval();
    lock.unlock();
    meter->look(idleSince_);
    lock.lock();
}

void Watcher::waitUntilDue(std::unique_lock<std::mutex>& lock) {
    const bool isBusy = idleSince_.load() == Instant::max();
    const Instant spinFrom = isBusy ? spinFrom_ : Instant::max();
    const Instant due = nextDue_;
    if (due == Instant::max()) {
        changed_.wait(lock);
    } else if (Clock::now() < spinFrom) {
        changed_.wait_until(lock, std::min(due, spinFrom));
    } else {
        lock.unlock();
        while (Clock::now() < std::min(due, alarm_.load())) {
        }
        lock.lock();
    }
}

void Watcher::serve(Instant now) {
    if (now >= alarm_.load()) {
        alarm_ = spinFrom_ = Instant::max();
        attention_.request(Request::Alarm);
    }
    // Set the flag before checking the VM, so that a VM that wakes meanwhile cannot miss it.
    isPaused_ = true;
    const bool isBusy = now - kIdleBeforePause < idleSince_.load();
    isPaused_ = !isBusy;

    if (!isBusy) {
        nextBeat_ = Instant::max();
    } else if (now >= nextBeat_ || nextBeat_ == Instant::max()) {
        attention_.request(Request::Beat);
        nextBeat_ = now + (beatsQuickly_ ? quickBeat_ : kSlowBeat);
    }
    const Instant waking = tickInterval_ ? waking_.load() : Instant::max();
    const bool isWakingSoon = now + kHeadStart >= waking && now < waking + kHeadStart;
    const bool ticks = tickInterval_ && (isBusy || isWakingSoon);
    nextTick_ = ticks ? tick(now, *tickInterval_) : Instant::max();
    nextDue_ = std::min({nextTick_, nextBeat_, alarm_.load()});
    if (!ticks && waking != Instant::max() && now < waking) {
        nextDue_ = std::min(nextDue_, waking - kHeadStart);
    }
}

/// Ticks if it is time to, and answers when the next one is due.
Instant Watcher::tick(Instant now, Nanoseconds mean) {
    if (now >= nextTick_) {
        lastTick_ = now;
        ticks_ += 1;
        attention_.requestTick();
    } else if (nextTick_ != Instant::max()) {
        return nextTick_;
    }
    std::minstd_rand random(randomState_);
    // The first tick may come at once, or the start of each burst of work would never be seen.
    const double least = nextTick_ == Instant::max() ? 0 : 0.5;
    const double spread = std::uniform_real_distribution(least, least + 1)(random);
    randomState_ = random();
    const auto gap = std::chrono::duration_cast<Nanoseconds>(mean * spread);
    // Counting from when the tick was due keeps the rate, though each wakes a little late.
    return std::max(std::min(nextTick_, now) + gap, now + (gap / 4));
}

}  // namespace spyglass
