// Splits text into rows of cells, and works out for itself what divides them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spyglass::model {

struct Row {
    std::size_t line = 0;
    std::vector<std::string> cells;  ///< Without their quotes, or the spaces round them.

    /// Empty past the last.
    [[nodiscard]] std::string_view at(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : "";
    }

    /// Throws a ModelError that names the line.
    [[noreturn]] void refuse(std::string_view why) const;
};

struct Table {
    explicit Table(std::string_view text);

    char divider = ',';
    std::vector<Row> rows;  ///< Without blank ones, and those that start with `#`.
};

}  // namespace spyglass::model
