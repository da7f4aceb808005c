// Pharo's number literals:  [radix r [-]] digits [. digits] [e|d|q [-] digits | s [digits]]
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "vm/bytecode/function.h"

namespace spyglass {

struct NumberLiteral {
    std::size_t size = 0;    ///< The bytes that it takes up.
    std::string_view error;  ///< Empty if it is well formed.

    int radix = 10;
    bool negative = false;
    std::string whole;
    std::string fraction;
    long exponent = 0;
    std::optional<long> scale;
};

/// The text starts with a digit.
NumberLiteral scanNumber(std::string_view text);

Constant valueOf(const NumberLiteral& literal);

}  // namespace spyglass
