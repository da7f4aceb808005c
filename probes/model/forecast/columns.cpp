#include "probes/model/forecast/columns.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "probes/model/forecast/numerals.h"
#include "probes/model/forecast/timestamps.h"

namespace spyglass::model {
namespace {

bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

bool hasNumber(const Row& row) {
    return std::ranges::any_of(row.cells, isNumeral);
}

/// Whether most of the cells in a column pass, of those that are no gaps. A sample is enough.
bool isMostly(std::span<const Row> rows, std::size_t column, bool (*test)(std::string_view)) {
    constexpr std::size_t kSample = 101;
    int balance = 0;
    for (std::size_t index = 0; index < rows.size(); index += rows.size() / kSample + 1) {
        if (!isGap(rows[index].at(column))) balance += test(rows[index].at(column)) ? 1 : -1;
    }
    return balance > 0;
}

/// Whether a column of numbers only ever rises, or only falls, as a count or a Unix time would.
bool isMonotonic(std::span<const Row> rows, std::size_t column) {
    std::vector<double> numbers;
    for (const Row& row : rows) {
        auto number = numberIn(row.at(column), DecimalMark::Point);
        if (!number) number = numberIn(row.at(column), DecimalMark::Comma);
        if (number) numbers.push_back(*number);
    }
    return std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater());
}

/// Makes one cell of two that belong together.
void join(std::span<Row> rows, std::size_t column, char between) {
    for (Row& row : rows) {
        if (column + 1 >= row.cells.size()) continue;
        const auto second = row.cells.begin() + static_cast<std::ptrdiff_t>(column) + 1;
        if (!second->empty()) row.cells[column] += between + *second;
        row.cells.erase(second);
    }
}

/// A time and a value with only a space between them are one cell so far.
void splitAtSpaces(std::vector<Row>& rows) {
    if (std::ranges::any_of(rows, hasNumber)) return;
    for (Row& row : rows) {
        const std::string cell = row.cells.front();
        const std::size_t space = cell.rfind(' ');
        if (row.cells.size() > 1 || space == std::string::npos) continue;
        row.cells = {cell.substr(0, cell.find_last_not_of(' ', space) + 1), cell.substr(space + 1)};
    }
}

class Finder {
public:
    explicit Finder(Table table) : divider_(table.divider), result_{std::move(table.rows)} {}

    Columns find(std::string_view wanted) && {
        splitAtSpaces(rows());
        takeHeadings();
        findTimestamps();
        if (divider_ == ',') rejoinDecimalCommas();
        std::vector<std::size_t> numeric;
        for (std::size_t column = 0; column < width(); ++column) {
            if (column != result_.time && isMostly(rows(), column, isNumeral)) {
                numeric.push_back(column);
            }
        }
        const std::optional<std::size_t> named = columnNamed(wanted);
        if (!result_.time && numeric.size() > 1) takeNumericTime(numeric, named);
        result_.value = named ? *named : onlyOf(numeric);
        checkNoTimeIsUnread();
        dropOtherRows();
        return std::move(result_);
    }

private:
    std::vector<Row>& rows() { return result_.rows; }

    [[nodiscard]] std::size_t width() const {
        return std::ranges::max(result_.rows, {}, [](const Row& row) { return row.cells.size(); })
            .cells.size();
    }

    /// The data start at the first row with a number, or with a time and a gap.
    void takeHeadings() {
        const auto isData = [](const Row& row) {
            const bool isLabelled = !hasDigit(row.at(0)) && !row.at(0).empty() &&
                                    std::ranges::none_of(row.cells, isTimestamp);
            return hasNumber(row) && !isLabelled;
        };
        auto first = std::ranges::find_if(rows(), isData);
        if (first == rows().end()) first = std::ranges::find_if(rows(), hasNumber);
        if (first == rows().end()) {
            const Row& last = rows().back();
            last.refuse(fmt::format("{:?} is not a number, and no row has one",
                                    last.cells.back().substr(0, 60)));
        }
        while (first != rows().begin() && first[-1].cells.size() > 1 &&
               isTimestamp(first[-1].at(0))) {
            --first;
        }
        if (first != rows().begin()) headings_ = first[-1];
        rows().erase(rows().begin(), first);
    }

    void findTimestamps() {
        for (std::size_t column = 0; column < width() && !result_.time; ++column) {
            if (width() == 1 || !isMostly(rows(), column, isTimestamp)) continue;
            result_.time = column;
            if (!isMostly(rows(), column + 1, isClockTime)) continue;
            join(rows(), column, ' ');
            if (headings_) join({&*headings_, 1}, column, ' ');
        }
    }

    /// A count must come first, but a Unix time may be anywhere.
    void takeNumericTime(std::vector<std::size_t>& numeric, std::optional<std::size_t> named) {
        const auto isUnix = [](std::string_view cell) {
            return numberIn(cell, DecimalMark::Point) > 1e9;
        };
        const auto time = std::ranges::find_if(numeric, [&](std::size_t column) {
            return column != named && (column == numeric[0] || isMostly(rows(), column, isUnix)) &&
                   isMonotonic(rows(), column);
        });
        if (time == numeric.end()) return;
        result_.time = *time;
        result_.isTimeNumeric = true;
        numeric.erase(time);
    }

    /// Commas that are not quoted split a number in two. The headings show it, or uneven rows do.
    void rejoinDecimalCommas() {
        std::size_t proper = result_.time ? *result_.time + 2 : 1;
        if (!result_.time && headings_ && headings_->cells.size() == 2) proper = 2;
        if (width() != proper + 1) return;
        const auto isShort = [&](const Row& row) {
            return row.cells.size() == proper && isNumeral(row.cells.back());
        };
        const bool isSplit =
            headings_ ? headings_->cells.size() == proper : std::ranges::any_of(rows(), isShort);
        const bool isCounted =
            proper == 1 && isMonotonic(rows(), 0) && std::ranges::none_of(rows(), isShort);
        if (isSplit && !isCounted) join(rows(), proper - 1, ',');
    }

    [[nodiscard]] std::string nameOf(std::size_t column) const {
        const bool isNamed = headings_ && !headings_->at(column).empty();
        return isNamed ? fmt::format("{:?}", headings_->at(column)) : std::to_string(column + 1);
    }

    [[nodiscard]] std::optional<std::size_t> columnNamed(std::string_view wanted) const {
        if (wanted.empty()) return std::nullopt;
        if (headings_ && std::ranges::count(headings_->cells, wanted) > 1) {
            throw ModelError(
                fmt::format("several columns are called {:?}. Give --column a number", wanted));
        }
        std::vector<std::string> names;
        for (std::size_t column = 0, count = width(); column < count; ++column) {
            if (headings_ && headings_->at(column) == wanted) return column;
            if (std::to_string(column + 1) == wanted) return column;
            names.push_back(nameOf(column));
        }
        throw ModelError(
            fmt::format("it has no column {:?}, only {}", wanted, fmt::join(names, ", ")));
    }

    [[nodiscard]] std::size_t onlyOf(const std::vector<std::size_t>& numeric) const {
        if (numeric.size() == 1) return numeric[0];
        if (numeric.empty())
            result_.rows.front().refuse("no column from here on is mostly numbers");
        std::vector<std::string> names(numeric.size());
        std::ranges::transform(numeric, names.begin(), [&](auto each) { return nameOf(each); });
        throw ModelError(fmt::format("the columns {} all have numbers. Choose one with --column",
                                     fmt::join(names, ", ")));
    }

    /// To go on without the times would hide their gaps and their order.
    void checkNoTimeIsUnread() {
        if (result_.time || result_.value == 0 || !isMostly(rows(), 0, hasDigit) ||
            isMostly(rows(), 0, isNumeral)) {
            return;
        }
        for (const Row& row : rows()) {
            if (!isTimestamp(row.at(0))) refuseAsTime(row, 0);
        }
    }

    /// Repeated headings, and a footer such as a total.
    void dropOtherRows() {
        // In a single column, a row of only quotes is how a gap is written.
        if (width() > 1) {
            std::erase_if(rows(), [](const Row& row) {
                return std::ranges::all_of(row.cells, &std::string::empty);
            });
        }
        if (headings_) {
            std::erase_if(rows(), [&](const Row& row) { return row.cells == headings_->cells; });
        }
        while (result_.time && rows().size() > 1 && !hasDigit(rows().back().at(*result_.time))) {
            result_.notes.push_back(
                fmt::format("line {} has no time, and is left out", rows().back().line));
            rows().pop_back();
        }
    }

    char divider_;
    Columns result_;
    std::optional<Row> headings_;
};

}  // namespace

void refuseAsTime(const Row& row, std::size_t column) {
    row.refuse(fmt::format("{:?} cannot be read as a time. Write it as 2014-07-01 00:30",
                           row.at(column).substr(0, 60)));
}

Columns findColumns(Table table, std::string_view wanted) {
    if (table.rows.empty()) throw ModelError("it is empty");
    return Finder(std::move(table)).find(wanted);
}

}  // namespace spyglass::model
