#include "probes/reports/profile/profile.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace spyglass::probes {
namespace {

constexpr std::array<std::string_view, 4> kModeNames{"cpu", "wall", "alloc", "calls"};

}  // namespace

std::string_view nameOf(ProfileMode mode) {
    return kModeNames.at(static_cast<std::size_t>(mode));
}

ProfileMode profileModeNamed(std::string_view name) {
    const auto* found = std::ranges::find(kModeNames, name);
    if (found == kModeNames.end()) {
        throw std::invalid_argument(
            fmt::format("the mode is cpu, wall, alloc or calls, not {:?}", name));
    }
    return static_cast<ProfileMode>(found - kModeNames.begin());
}

}  // namespace spyglass::probes
