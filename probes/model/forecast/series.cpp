#include "probes/model/forecast/series.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "probes/model/forecast/columns.h"

namespace spyglass::model {
namespace {

constexpr std::size_t kFewestValues = 3;

struct Point {
    Seconds time;
    double value;
    const Row* row;
};

std::vector<double> numbersIn(const Columns& columns, std::size_t column, char divider,
                              std::optional<DecimalMark> given, std::vector<std::string>& notes) {
    std::vector<std::string_view> cells(columns.rows.size());
    std::ranges::transform(columns.rows, cells.begin(),
                           [&](const Row& row) { return row.at(column); });
    const auto [mark, doubtful] = given ? MarkChoice{given} : decimalMarkOf(cells, divider);
    if (!mark) {
        const auto place = std::ranges::find(cells, doubtful) - cells.begin();
        columns.rows.begin()[place].refuse(fmt::format(
            "{:?} is ambiguous: it is {} with --decimal point, and {} with --decimal comma",
            doubtful, *numberIn(doubtful, DecimalMark::Point),
            *numberIn(doubtful, DecimalMark::Comma)));
    }
    if (!doubtful.empty()) {
        notes.push_back(fmt::format("{} is read as {}. To change that, use --decimal", doubtful,
                                    *numberIn(doubtful, *mark)));
    }
    std::vector<double> numbers;
    numbers.reserve(cells.size());
    for (const Row& row : columns.rows) {
        const std::string_view cell = row.at(column);
        const auto number = numberIn(cell, *mark);
        if (!number && !isGap(cell)) {
            row.refuse(fmt::format("{:?} is {}", cell.substr(0, 60),
                                   isNumeral(cell)
                                       ? "written with another decimal mark than the rest"
                                       : "not a number"));
        }
        numbers.push_back(number.value_or(std::nan("")));
    }
    return numbers;
}

/// It stops at the first that cannot be read.
std::vector<Seconds> timesIn(const Columns& columns, DateOrder order) {
    std::vector<Seconds> times;
    for (const Row& row : columns.rows) {
        const auto time = timeIn(row.at(*columns.time), order);
        if (!time) break;
        times.push_back(*time);
    }
    return times;
}

Seconds medianStepOf(std::vector<Seconds> times) {
    std::ranges::sort(times);
    std::adjacent_difference(times.begin(), times.end(), times.begin());
    times.erase(times.begin());
    std::erase(times, Seconds());
    if (times.empty()) return Seconds(1);
    const auto median = times.begin() + (std::ssize(times) - 1) / 2;
    std::ranges::nth_element(times, median);
    return *median;
}

/// Where both orders fit every date, the wrong one may leave great gaps.
std::optional<DateOrder> orderWithFewerGaps(const std::vector<Seconds>& dayFirst,
                                            const std::vector<Seconds>& monthFirst) {
    constexpr double kClearly = 1.2;
    const auto stepsOf = [](const std::vector<Seconds>& all) {
        return (std::ranges::max(all) - std::ranges::min(all)) / medianStepOf(all);
    };
    const double steps = stepsOf(dayFirst);
    const double otherSteps = stepsOf(monthFirst);
    if (dayFirst == monthFirst || otherSteps > steps * kClearly) return DateOrder::DayFirst;
    if (steps > otherSteps * kClearly) return DateOrder::MonthFirst;
    return std::nullopt;
}

/// How many steps each time is from the one before it.
std::vector<double> spacingOf(const std::vector<Seconds>& times) {
    const Seconds step = medianStepOf(times);
    std::vector<double> spacing;
    for (std::size_t index = 1; index < times.size(); ++index) {
        spacing.push_back(std::round((times[index] - times[index - 1]) / step));
    }
    return spacing;
}

/// Puts all the times on the clock of the last row, if some are in summer time and some are not.
void alignZones(const Columns& columns, std::vector<Seconds>& times) {
    const Row& last = columns.rows.back();
    const std::string wanted = zoneNameIn(last.at(*columns.time));
    for (std::size_t index = 0; index < times.size() && !wanted.empty(); ++index) {
        const Row& row = columns.rows[index];
        const std::string own = zoneNameIn(row.at(*columns.time));
        if (own.empty() || own == wanted) continue;
        if (!isSummerTimeOf(own, wanted) && !isSummerTimeOf(wanted, own)) {
            row.refuse(fmt::format("its time zone is not that of line {}. Export the times in UTC",
                                   last.line));
        }
        times[index] += std::chrono::hours(isSummerTimeOf(own, wanted) ? -1 : 1);
    }
}

/// Times of day with no dates pass midnight wherever they leap by over half a day.
void unwrapDays(std::vector<Seconds>& times) {
    constexpr Seconds kDay = std::chrono::days(1);
    for (std::size_t index = 1; index < times.size(); ++index) {
        times[index] += kDay * std::round((times[index - 1] - times[index]) / kDay);
    }
}

struct Timeline {
    std::vector<Seconds> times;
    bool isDated = true;  ///< Otherwise only their order and their spacing are known.
};

/// Finds out whether the day or the month comes first.
Timeline timesInEitherOrder(const Columns& columns, std::vector<std::string>& notes) {
    const std::vector<Seconds> dayFirst = timesIn(columns, DateOrder::DayFirst);
    const std::vector<Seconds> monthFirst = timesIn(columns, DateOrder::MonthFirst);
    if (std::min(dayFirst.size(), monthFirst.size()) < columns.rows.size()) {
        return {monthFirst.size() > dayFirst.size() ? monthFirst : dayFirst};
    }
    if (const auto order = orderWithFewerGaps(dayFirst, monthFirst)) {
        return {order == DateOrder::DayFirst ? dayFirst : monthFirst};
    }
    const auto place = std::ranges::mismatch(dayFirst, monthFirst).in1 - dayFirst.begin();
    const Row& row = columns.rows.begin()[place];
    const std::string doubt = fmt::format(
        "{:?} is ambiguous: it could have its day or its month first. "
        "Say which with --dates day-first or --dates month-first",
        row.at(*columns.time));
    if (spacingOf(dayFirst) != spacingOf(monthFirst)) row.refuse(doubt);
    notes.push_back(doubt + ", to see times in place of steps");
    return {dayFirst, false};
}

Timeline timestampsIn(const Columns& columns, std::optional<DateOrder> order,
                      std::vector<std::string>& notes) {
    const std::string_view first = columns.rows.front().at(*columns.time);
    if (!order && hasDottedDate(first)) order = DateOrder::DayFirst;
    Timeline line = order ? Timeline{timesIn(columns, *order)} : timesInEitherOrder(columns, notes);
    if (line.times.size() < columns.rows.size()) {
        refuseAsTime(columns.rows[line.times.size()], *columns.time);
    }
    alignZones(columns, line.times);
    if (isClockTime(first)) unwrapDays(line.times);
    return line;
}

/// The unit of a Unix time shows in its size. A smaller number is only a count.
std::optional<double> unixUnitOf(double number) {
    for (const double unit : {1.0, 1e3, 1e6, 1e9}) {
        if (number / unit >= 1e8 && number / unit < 1e10) return unit;
    }
    return std::nullopt;
}

/// Sorts them, and drops rows that only repeat another.
void putInOrder(std::vector<Point>& points) {
    std::ranges::sort(points, {}, [](const Point& each) { return std::pair(each.time, each.row); });
    const auto repeats = std::ranges::unique(points, [](const Point& one, const Point& other) {
        if (one.time != other.time) return false;
        if (one.row->cells == other.row->cells) return true;
        other.row->refuse(
            fmt::format("line {} has the same time. Export one series, in UTC", one.row->line));
    });
    points.erase(repeats.begin(), repeats.end());
}

/// Puts the points at even steps, with gaps where some are missing.
void spread(const std::vector<Point>& points, Seconds step, std::vector<double>& values) {
    const double mostSteps = 10'000 + 20 * static_cast<double>(points.size());
    values = {points.front().value};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const double steps = std::round((points[index].time - points[index - 1].time) / step);
        if (steps < 1 || steps + static_cast<double>(values.size()) > mostSteps) {
            points[index].row->refuse(
                fmt::format("its time is too {} that of line {}, for a series with even steps",
                            steps < 1 ? "close to" : "far from", points[index - 1].row->line));
        }
        values.resize(values.size() + static_cast<std::size_t>(steps), std::nan(""));
        values.back() = points[index].value;
    }
}

Timeline numericTimesIn(const Columns& columns, char divider, std::optional<DecimalMark> mark,
                        std::vector<std::string>& notes) {
    const auto numbers = numbersIn(columns, *columns.time, divider, mark, notes);
    const auto unit = unixUnitOf(numbers.front());
    // A spreadsheet counts days from 1900, and these are 1982 and 2064.
    if (numbers.front() > 30'000 && numbers.front() < 60'000) {
        notes.push_back(fmt::format(
            "{} is read as a count. If it is a spreadsheet's date, export it as 2014-07-01 00:30",
            numbers.front()));
    }
    Timeline line{.isDated = unit.has_value()};
    for (const double number : numbers) {
        if (std::isnan(number)) refuseAsTime(columns.rows[line.times.size()], *columns.time);
        line.times.emplace_back(number / unit.value_or(1));
    }
    return line;
}

void arrangeByTime(Series& series, const Columns& columns, const Timeline& line) {
    const std::vector<Seconds>& times = line.times;
    std::vector<Point> points(times.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = {times[index], series.values[index], &columns.rows[index]};
    }
    putInOrder(points);
    const Seconds step = medianStepOf(times);
    spread(points, step, series.values);
    if (series.values.size() > 2 * points.size()) {
        series.notes.emplace_back("most steps have no row, so check how its times are read");
    }
    if (!line.isDated) return;
    series.step = step;
    const bool isEven = step < std::chrono::days(28);  // Months differ in length.
    if (isEven && !isClockTime(columns.rows.front().at(*columns.time))) {
        series.end = points.back().time;
    }
}

void checkLength(const Series& series) {
    const auto count =
        std::ranges::count_if(series.values, [](double x) { return !std::isnan(x); });
    if (std::cmp_greater_equal(count, kFewestValues)) return;
    throw ModelError(
        fmt::format("a forecast needs {} values, and it has {}", kFewestValues, count));
}

}  // namespace

Series readSeries(std::string_view text, const SeriesOptions& options) {
    Table table(text);
    const char divider = table.divider;
    const Columns columns = findColumns(std::move(table), options.column);
    Series series{.notes = columns.notes};
    series.values = numbersIn(columns, columns.value, divider, options.decimalMark, series.notes);
    if (columns.time) {
        arrangeByTime(series, columns,
                      columns.isTimeNumeric
                          ? numericTimesIn(columns, divider, options.decimalMark, series.notes)
                          : timestampsIn(columns, options.dateOrder, series.notes));
    }
    checkLength(series);
    return series;
}

Series arrivalsOf(const Model& model) {
    Milliseconds period{};
    for (const Workload& each : model.workload) {
        period = std::max(period, each.arrivals.period);
    }
    if (period == Milliseconds()) throw ModelError("workload: it has no arrivals to forecast from");
    Series series{.step = period};
    for (const Workload& each : model.workload) {
        const std::vector<std::int64_t>& counts = each.arrivals.counts;
        for (std::size_t index = 0; index < counts.size(); ++index) {
            const auto place = static_cast<std::size_t>(each.arrivals.period *
                                                        static_cast<double>(index) / period);
            if (place >= series.values.size()) series.values.resize(place + 1);
            series.values[place] += static_cast<double>(counts[index]) / Seconds(period).count();
        }
    }
    checkLength(series);
    return series;
}

}  // namespace spyglass::model
