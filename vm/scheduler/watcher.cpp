#include "vm/scheduler/watcher.h"

#include <pthread.h>
#include <sched.h>
#include <sys/prctl.h>

#include <algorithm>
#include <csignal>
#include <random>
#include <utility>

namespace spyglass {
namespace {

constexpr auto kIdleBeforePause = std::chrono::milliseconds(10);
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

void Watcher::setAlarm(Instant deadline, Punctuality punctuality) {
    const bool isExact = punctuality == Punctuality::Exact && hasOwnCore_;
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
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    thread_ = std::thread([this] { watch(); });
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    avoidThisCore();
}

void Watcher::avoidThisCore() {
    if (!thread_.joinable()) return;
    const int core = sched_getcpu();
    if (core < 0 || std::exchange(avoidedCore_, core) == core) return;
    cpu_set_t others = allowedCores();
    CPU_CLR(static_cast<std::size_t>(core), &others);
    hasOwnCore_ = CPU_COUNT(&others) > 0 &&
                  pthread_setaffinity_np(thread_.native_handle(), sizeof others, &others) == 0;
}

bool Watcher::hasSpareCore() const {
    const cpu_set_t cores = allowedCores();
    return clock_.isVirtual() || CPU_COUNT(&cores) > 1;
}

void Watcher::watch() {
    pthread_setname_np(pthread_self(), "watcher");
    prctl(PR_SET_TIMERSLACK, 1);
    std::unique_lock lock(mutex_);
    randomState_ = std::random_device{}();
    while (!isStopping_) {
        serve(Clock::now());
        waitUntilDue(lock);
    }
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
    // The pause is announced before the look at the VM, so that a waking VM cannot miss it.
    isPaused_ = true;
    const bool isBusy = now - kIdleBeforePause < idleSince_.load();
    isPaused_ = !isBusy;

    if (!isBusy) {
        nextBeat_ = Instant::max();
    } else if (now >= nextBeat_ || nextBeat_ == Instant::max()) {
        attention_.request(Request::Beat);
        nextBeat_ = now + (beatsQuickly_ ? quickBeat_ : kSlowBeat);
    }
    nextTick_ = isBusy && tickInterval_ ? tick(now, *tickInterval_) : Instant::max();
    nextDue_ = std::min({nextTick_, nextBeat_, alarm_.load()});
}

/// Ticks if it is time to, and answers when the next one is due.
Instant Watcher::tick(Instant now, Nanoseconds mean) {
    if (now >= nextTick_) {
        ticks_ += 1;
        attention_.request(Request::Sample);
    } else if (nextTick_ != Instant::max()) {
        return nextTick_;
    }
    std::minstd_rand random(randomState_);
    const double spread = std::uniform_real_distribution(0.5, 1.5)(random);
    randomState_ = random();
    const auto gap = std::chrono::duration_cast<Nanoseconds>(mean * spread);
    // Counting from when the tick was due keeps the rate, though each wakes a little late.
    return std::max(std::min(nextTick_, now) + gap, now + (gap / 4));
}

}  // namespace spyglass
