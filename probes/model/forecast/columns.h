// Finds the times and the values in a table, among its titles, headings and other columns.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "probes/model/forecast/table.h"

namespace spyglass::model {

struct Columns {
    std::vector<Row> rows;  ///< Only those with data.
    std::optional<std::size_t> time;
    bool isTimeNumeric = false;  ///< A count, or a Unix time.
    std::size_t value = 0;
    std::vector<std::string> notes;
};

[[noreturn]] void refuseAsTime(const Row& row, std::size_t column);

/// `wanted` is the values' heading or number, and may be empty. Throws ModelError.
Columns findColumns(Table table, std::string_view wanted);

}  // namespace spyglass::model
