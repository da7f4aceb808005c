// The last five minutes of a program that is observed: a point a second for the charts, and on
// request a profile at a low rate. A thread of its own only says when a second has passed.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <thread>

#include "probes/support/json.h"
#include "vm/base/batched.h"
#include "vm/profiler/profile_request.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

using WallTime = std::chrono::system_clock::time_point;

struct WallRange {
    WallTime from = WallTime::min();
    WallTime to = WallTime::max();
};

/// An extension of the Vm, for whose thread all of this is.
class History {
public:
    explicit History(Vm& vm);

    void keepProfile();
    [[nodiscard]] bool keepsProfile() const { return keepsProfile_; }

    /// For each second: its end in Unix milliseconds, and then what Point has, in that order.
    [[nodiscard]] json::Text points() const;

    /// Joins the stretches of the kept profile that touch the range. Throws std::runtime_error.
    Batched collect(WallRange range, probes::Profile& profile);

    /// Of all the isolates together, and all but the heap since the last point.
    struct Point {
        Nanoseconds busy{};
        Nanoseconds idle{};
        std::size_t heapBytes = 0;
        Nanoseconds stalled{};
        std::int64_t requests = 0;
        Nanoseconds responding{};
        Nanoseconds longestResponse{};
    };

private:
    void tickUntilStopped(const std::stop_token& stop);
    Batched tick();
    Batched endStretch();

    Vm& vm_;
    std::deque<std::string> points_;
    bool keepsProfile_ = false;
    std::optional<RecordingId> recording_;
    std::deque<std::shared_ptr<const probes::Profile>> stretches_;
    std::size_t tickCount_ = 0;
    std::atomic<bool> isTicking_ = false;
    std::jthread thread_;
};

}  // namespace spyglass::observe
