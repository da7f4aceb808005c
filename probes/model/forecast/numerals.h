// Numbers as people of different countries write them.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace spyglass::model {

enum class DecimalMark : char { Point = '.', Comma = ',' };

/// The other mark, a space or an apostrophe may group the thousands.
std::optional<double> numberIn(std::string_view cell, DecimalMark mark);

/// With either mark.
bool isNumeral(std::string_view cell);

/// Whether the cell is empty, or says in some usual way that there is no value.
bool isGap(std::string_view cell);

struct MarkChoice {
    std::optional<DecimalMark> mark;  ///< None if nothing speaks for one more than for the other.
    std::string_view doubtful;        ///< A cell such as 1,234, if no cell has only one reading.
};

MarkChoice decimalMarkOf(std::span<const std::string_view> cells, char divider);

}  // namespace spyglass::model
