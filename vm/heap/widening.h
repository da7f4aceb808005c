// Ways to make a string wide that, unlike widen(), take no time that follows its size.
#pragma once

#include <cstddef>

#include "vm/heap/heap.h"
#include "vm/object/views.h"

namespace spyglass {

/// How many characters a primitive handles at once. The library takes longer text in pieces.
inline constexpr std::size_t kTextPiece = 32768;

/// A primitive that would widen such a string fails, and the library's StringWidening sees to it.
inline bool isTooLongToWiden(String string) {
    return !string.isWide() && string.size() > kTextPiece;
}

/// For a string that has just been made, and so holds only zeros.
void widenBlank(Heap& heap, String string);

/// Makes a narrow string hold the very code points of a wide one of the same size.
void widenAs(Heap& heap, String string, String wide);

}  // namespace spyglass
