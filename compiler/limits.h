// The compiler recurses over nested source, so nesting is bounded to keep the native stack small.
// Length is not: statements, cascades, chains of messages and arrays may be as long as they like.
#pragma once

#include <cstddef>

namespace spyglass {

/// Offsets into source text have 32 bits, and decoding can double its size.
inline constexpr std::size_t kMaxSourceBytes = std::size_t{1} << 30U;

/// Parentheses, blocks, braces, literal arrays and chained assignments, one inside another.
inline constexpr unsigned kMaxNesting = 256;

/// Every level of the syntax tree, which counts messages as well as brackets.
inline constexpr unsigned kMaxTreeDepth = 1200;

/// The exponent or scale of a number literal. A few characters must not cost megabytes.
inline constexpr long kMaxExponent = 10'000;

/// The digits of a number literal. A million take a tenth of a second, and more take ever longer.
inline constexpr std::size_t kMaxDigits = 1'000'000;

}  // namespace spyglass
