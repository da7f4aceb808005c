// What keeps the instances of a class alive.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spyglass {
class Vm;
}

namespace spyglass::census {

/// The paths from the roots to the most instances, or nothing for an unknown class. VM thread only.
std::optional<std::string> explainHolders(Vm& vm, std::string_view className);

}  // namespace spyglass::census
