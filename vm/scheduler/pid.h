#pragma once

#include <cstdint>

namespace spyglass {

/// Never reused. 0 is the VM itself.
enum class Pid : std::int64_t { Vm };

}  // namespace spyglass
