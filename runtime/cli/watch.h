#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "runtime/cli/command.h"
#include "runtime/cli/interruptions.h"
#include "vm/base/clock.h"

namespace spyglass {

/// Waits until the seconds are up, a signal comes, or there is something to read. -1 is no
/// descriptor.
inline void watch(int descriptor, const Interruptions& interruptions,
                  std::optional<double> seconds) {
    using std::chrono::milliseconds;
    constexpr milliseconds kLongestPoll = std::chrono::hours(1);
    const Instant end = seconds ? Clock::now() + fromSeconds(*seconds) : Instant::max();
    std::array watched{interruptions.interest(), pollfd{descriptor, POLLIN, 0}};
    for (Instant now = Clock::now(); now < end; now = Clock::now()) {
        const auto wait = std::min(std::chrono::ceil<milliseconds>(end - now), kLongestPoll);
        if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) > 0) return;
    }
}

}  // namespace spyglass
