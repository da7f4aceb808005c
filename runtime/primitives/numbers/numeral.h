#pragma once

#include <optional>
#include <string>

namespace spyglass {

/// The fewest digits that read back as the same float, with a digit on each side of the point.
/// Nothing for an infinity or a NaN.
std::optional<std::string> printFloat(double self);

}  // namespace spyglass
