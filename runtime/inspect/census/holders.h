// What keeps the instances of a class alive.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spyglass {
class Vm;
}

namespace spyglass::census {

/// The paths from the roots that hold the most instances, or nothing if there is no such class. For
/// the VM's thread.
std::optional<std::string> explainHolders(Vm& vm, std::string_view className);

}  // namespace spyglass::census
