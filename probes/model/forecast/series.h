// Reads a series from a table, as a spreadsheet or a monitoring system would export it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "probes/model/forecast/numerals.h"
#include "probes/model/forecast/timestamps.h"
#include "probes/model/model.h"

namespace spyglass::model {

struct Series {
    std::vector<double> values;  ///< At even steps, the oldest first. A gap is NaN.

    std::optional<Seconds> step;
    std::optional<Seconds> end;  ///< The time of the last value, since 1970.

    /// What was left out or taken for granted, for the user to see.
    std::vector<std::string> notes;
};

/// What a table may leave open.
struct SeriesOptions {
    std::string column;  ///< A heading, or a number from 1.
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
};

/// Throws ModelError, which names the line.
Series readSeries(std::string_view text, const SeriesOptions& options = {});

/// The requests a second that came to all of an extracted model's workloads. Throws ModelError.
Series arrivalsOf(const Model& model);

}  // namespace spyglass::model
