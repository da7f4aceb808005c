#pragma once

#include <span>
#include <vector>

namespace spyglass::model {

/// The few lengths, in steps, after which the series most nearly repeats. Each has come round at
/// least twice. They are only candidates: whether one helps is for the rolling error to say.
std::vector<std::size_t> findSeasons(std::span<const double> series);

}  // namespace spyglass::model
