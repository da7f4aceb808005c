// How the reports of a profile spell their numbers.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

[[nodiscard]] inline bool measuresTime(ProfileMode mode) {
    return mode == ProfileMode::Cpu || mode == ProfileMode::Wall;
}

/// `1,234,567`.
std::string withCommas(std::int64_t number);

/// `1 switch` or `2,400 switches`.
std::string counted(std::int64_t count, std::string_view one, std::string_view many);

/// 0 if the whole is.
double percent(std::int64_t part, std::int64_t whole);

std::int64_t wholeMilliseconds(std::chrono::nanoseconds time);
double exactMilliseconds(std::chrono::nanoseconds time);

/// One sentence: the mode, the rate of sampling, the margin of error and the overhead.
std::string accuracyOf(const Profile& profile);

/// Reads the margin of error back from that sentence. It is 0 if there is none.
double marginStatedIn(std::string_view accuracy);

}  // namespace spyglass::probes
