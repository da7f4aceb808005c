#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "runtime/cli/command.h"
#include "runtime/cli/interruptions.h"
#include "runtime/inspect/attach/client.h"

namespace spyglass {

/// Waits until the seconds are up, a signal comes, or the VM has something to say.
inline void watch(const attach::Client& client, const Interruptions& interruptions,
                  std::optional<double> seconds) {
    using std::chrono::milliseconds;
    constexpr milliseconds kLongestPoll = std::chrono::hours(1);
    const Instant end = seconds ? Clock::now() + fromSeconds(*seconds) : Instant::max();
    std::array watched{interruptions.interest(), pollfd{client.descriptor(), POLLIN, 0}};
    for (Instant now = Clock::now(); now < end; now = Clock::now()) {
        const auto wait = std::min(std::chrono::ceil<milliseconds>(end - now), kLongestPoll);
        if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) > 0) return;
    }
}

}  // namespace spyglass
