// Dates and times, in their usual spellings.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "probes/model/model.h"

namespace spyglass::model {

/// How to read a date such as 01/07/2014, which neither starts with its year nor names its month.
enum class DateOrder : bool { DayFirst, MonthFirst };

/// Answers the time since 1970. With no zone it is taken as UTC, and with no date as on that day.
std::optional<Seconds> timeIn(std::string_view cell, DateOrder order);

/// In either order.
bool isTimestamp(std::string_view cell);

/// A time of day, with no date.
bool isClockTime(std::string_view cell);

/// As in `01.07.2014`, where the day always comes first.
bool hasDottedDate(std::string_view cell);

/// Such as `cet`, in lower case. It is empty if the time has none, or has an offset.
std::string zoneNameIn(std::string_view cell);

/// Whether those names are of one zone, and the first is an hour ahead, as `edt` is of `est`.
bool isSummerTimeOf(std::string_view summer, std::string_view winter);

/// `2014-07-01 00:30:00`
std::string printTime(Seconds time);

}  // namespace spyglass::model
