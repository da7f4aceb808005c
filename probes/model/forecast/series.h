// Reads a series from a table, as a spreadsheet or a monitoring system would export it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "probes/model/model.h"

namespace spyglass::model {

struct Series {
    std::vector<double> values;  ///< At even steps, the oldest first. A gap is NaN.

    std::optional<Seconds> step;
    std::optional<Seconds> end;  ///< The time of the last value, since 1970.

    /// What was left out or taken for granted, for the user to see.
    std::vector<std::string> notes;
};

/// `column` is a heading or a number from 1, and may be empty if only one has values. Throws
/// ModelError, which names the line.
Series readSeries(std::string_view text, std::string_view column = {});

/// The requests a second that came to all of an extracted model's workloads. Throws ModelError.
Series arrivalsOf(const Model& model);

}  // namespace spyglass::model
