#include "vm/profiler/off_cpu_clock.h"

#include <algorithm>
#include <ctime>
#include <utility>

namespace spyglass {
namespace {

/// The two clocks are not read at one instant, and an interrupt takes about this long.
constexpr Nanoseconds kNoise = std::chrono::microseconds(10);

constexpr Nanoseconds kLongestUnread = std::chrono::milliseconds(1);
constexpr Nanoseconds kWatchfulAfterLoss = std::chrono::milliseconds(10);

}  // namespace

OffCpuClock::Reading OffCpuClock::read() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return {Clock::now(), std::chrono::seconds(time.tv_sec) + Nanoseconds(time.tv_nsec)};
}

void OffCpuClock::start() {
    last_ = read();
    idle_ = {};
}

void OffCpuClock::stop() {
    update();
    last_.reset();
}

bool OffCpuClock::isDueAt(Instant now) const {
    return last_ && (now - last_->wall >= kLongestUnread || now - lastLoss_ < kWatchfulAfterLoss);
}

Nanoseconds OffCpuClock::update() {
    if (!last_) return {};
    const Instant before = Clock::now();
    const Reading now = read();
    const Nanoseconds lost =
        (now.wall - last_->wall) - std::exchange(idle_, {}) - (now.cpu - last_->cpu);
    last_ = now;
    if (lost >= kNoise) {
        untaken_ += lost;
        lastLoss_ = now.wall;
    }
    return std::min(now.wall - before, kNoise);
}

Nanoseconds OffCpuClock::take(Nanoseconds limit) {
    const Nanoseconds taken = std::clamp(limit, Nanoseconds(0), untaken_);
    untaken_ -= taken;
    return taken;
}

}  // namespace spyglass
