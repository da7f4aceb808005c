// A search looks at one piece of a long text and then fails, so that the library can give way
// before it asks about the next. It steps by `Pieces size`, which kTextPiece must equal.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "vm/heap/widening.h"

namespace spyglass {

/// Turns a guest's starting index, which may lie off either end, into an offset.
inline std::size_t offsetOf(std::int64_t start, std::size_t size) {
    return start < 1 ? 0 : std::min(static_cast<std::size_t>(start - 1), size);
}

/// The piece at an offset, and `more` characters after it, as far as the text has them.
template <typename Text>
Text pieceOf(Text text, std::size_t from, std::size_t more = 0) {
    return text.subspan(from, std::min(text.size() - from, kTextPiece + more));
}

/// Answers the index of the next character that passes the test, or one past the end.
template <typename Text, typename Test>
std::optional<std::int64_t> findInPiece(Text text, std::int64_t start, const Test& test) {
    const Text piece = pieceOf(text, offsetOf(start, text.size()));
    const auto found = std::find_if(piece.begin(), piece.end(), test);
    if (found == piece.end() && found != text.end()) return std::nullopt;
    return found - text.begin() + 1;
}

}  // namespace spyglass
