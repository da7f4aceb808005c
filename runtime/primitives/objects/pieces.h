// A primitive whose cost follows its input fails for more than one piece of it. Its method then
// goes through the pieces in Smalltalk, where any other process can run between two of them.
#pragma once

#include <cstddef>

namespace spyglass {

/// As `Pieces size` answers.
inline constexpr std::size_t kPieceElements = std::size_t{32} << 10;

/// Work that only moves or compares memory may do more elements at once, if they are narrow.
inline constexpr std::size_t kPieceBytes = kPieceElements * 8;

}  // namespace spyglass
