// The hash of a string, which the searches of hash tables must compute just as String>>hash does.
#pragma once

#include <cstdint>

#include "vm/object/views.h"

namespace spyglass {

std::int64_t hashOfString(String string);

}  // namespace spyglass
