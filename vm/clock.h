#pragma once

#include <chrono>

namespace spyglass {

/// The monotonic clock, which every timer, sample and probe reads.
using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Nanoseconds = std::chrono::nanoseconds;

}  // namespace spyglass
