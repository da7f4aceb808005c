#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "vm/base/clock.h"

namespace spyglass::observe {

/// Counts durations, from a quick request to a long pause.
struct Histogram {
    /// The most that each bucket takes, in microseconds. One more takes all the rest.
    static constexpr std::array<std::int64_t, 17> kBounds{
        50,     100,     250,     500,     1'000,     2'500,     5'000,     10'000,    25'000,
        50'000, 100'000, 250'000, 500'000, 1'000'000, 2'500'000, 5'000'000, 10'000'000};

    void add(Nanoseconds time) {
        const auto microseconds = std::chrono::ceil<std::chrono::microseconds>(time).count();
        const auto bucket = std::ranges::lower_bound(kBounds, microseconds) - kBounds.begin();
        counts[static_cast<std::size_t>(bucket)] += 1;
        seconds += std::chrono::duration<double>(time).count();
    }

    std::array<std::int64_t, kBounds.size() + 1> counts{};
    double seconds = 0;
};

}  // namespace spyglass::observe
