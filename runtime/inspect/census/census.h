// Live objects and bytes by class.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "vm/base/batched.h"

namespace spyglass {
class Vm;
}

namespace spyglass::census {

struct Population {
    std::int64_t objects = 0;
    std::int64_t bytes = 0;
};

/// By the name of the class.
using Census = std::map<std::string, Population>;

/// For the VM's thread.
Batched takeCensus(Vm& vm, Census& census);

/// How a census goes from a VM to its client.
std::string encode(const Census& census);
Census decode(std::string_view text);

/// The classes that have changed, and by how much.
Census growthOf(const Census& before, const Census& after);

enum class Figures : bool { Live, Growth };

/// The `limit` classes with the most bytes, and a row for them all.
std::string asTable(const Census& census, Figures figures, std::size_t limit);
std::string asJson(const Census& census, std::size_t limit);

}  // namespace spyglass::census
