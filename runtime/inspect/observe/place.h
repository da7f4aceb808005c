// Where `--observe` listens.
#pragma once

#include <string>
#include <string_view>

#include "runtime/io/address.h"

namespace spyglass::observe {

/// Takes `[HOST:]PORT`. Throws std::invalid_argument.
io::Address addressOf(std::string_view place);

std::string urlOf(const io::Address& address);

}  // namespace spyglass::observe
