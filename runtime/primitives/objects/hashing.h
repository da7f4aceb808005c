// The hashes of text, bytes and integers.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/primitives/primitive.h"

namespace spyglass {

/// These answer nothing for more than a piece.
std::optional<std::int64_t> hashOfShortString(String self);
std::optional<std::int64_t> hashOfShortBytes(Bytes self);

/// A hash under a secret of this VM, so that nobody can choose values that collide. It takes a
/// SmallInteger, or a piece of text or of bytes, and is never negative.
std::optional<std::int64_t> keyedHashOf(Vm& vm, Value self);

}  // namespace spyglass
