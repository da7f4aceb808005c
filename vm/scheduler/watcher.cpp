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

cpu_set_t allowedCores() {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
}

}  // namespace

Watcher::~Watcher() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        isStopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Watcher::setAlarm(Instant deadline) {
    {
        const std::lock_guard lock(mutex_);
        alarm_ = deadline;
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
    idleSince_ = isIdle ? Clock::now() : Instant::max();
    if (isIdle || !isPaused_) return;
    const std::lock_guard lock(mutex_);
    changed_.notify_one();
}

void Watcher::wake() {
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
    const int core = sched_getcpu();
    if (core < 0 || std::exchange(avoidedCore_, core) == core) return;
    cpu_set_t others = allowedCores();
    CPU_CLR(static_cast<std::size_t>(core), &others);
    if (CPU_COUNT(&others) > 0) {
        pthread_setaffinity_np(thread_.native_handle(), sizeof others, &others);
    }
}

bool Watcher::hasSpareCore() {
    const cpu_set_t cores = allowedCores();
    return CPU_COUNT(&cores) > 1;
}

void Watcher::watch() {
    pthread_setname_np(pthread_self(), "watcher");
    prctl(PR_SET_TIMERSLACK, 1);
    std::minstd_rand random(std::random_device{}());
    std::uniform_real_distribution<double> spread(0.5, 1.5);
    Instant nextTick = Instant::max();

    std::unique_lock lock(mutex_);
    while (!isStopping_) {
        const Instant now = Clock::now();
        if (now >= alarm_.load()) {
            alarm_ = Instant::max();
            attention_.request(Request::Alarm);
        }
        // The pause is announced before the look at the VM, so that a waking VM cannot miss it.
        isPaused_ = true;
        const bool isTicking = tickInterval_ && now - kIdleBeforePause < idleSince_.load();
        isPaused_ = tickInterval_ && !isTicking;
        if (!isTicking) {
            nextTick = Instant::max();
        } else if (now >= nextTick || nextTick == Instant::max()) {
            if (now >= nextTick) {
                ticks_ += 1;
                attention_.request(Request::Sample);
            }
            const auto gap =
                std::chrono::duration_cast<Nanoseconds>(*tickInterval_ * spread(random));
            // Counting from when the tick was due keeps the rate, though each wakes a little late.
            nextTick = std::max(std::min(nextTick, now) + gap, now + (gap / 4));
        }
        const Instant until = std::min(nextTick, alarm_.load());
        if (until == Instant::max()) {
            changed_.wait(lock);
        } else {
            changed_.wait_until(lock, until);
        }
    }
}

}  // namespace spyglass
