#include "probes/model/forecast/table.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "probes/model/model.h"
#include "probes/support/report_text.h"

namespace spyglass::model {
namespace {

using probes::trimmed;

/// A spreadsheet writes `#N/A` or `#DIV/0!` for a cell, and to skip that row would shift the rest.
bool isComment(std::string_view line) {
    static const RE2 errorCell(R"(^#(N/A|[A-Z]+(/0)?[!?]))");
    return trimmed(line).starts_with('#') && !RE2::PartialMatch(trimmed(line), errorCell);
}

std::vector<std::string> cellsOf(std::string_view line, char divider) {
    std::vector<std::string> cells(1);
    bool isQuoted = false;
    for (const char each : line) {
        if (each == '"') {
            isQuoted = !isQuoted;
        } else if (each == divider && !isQuoted) {
            cells.emplace_back();
        } else {
            cells.back() += each;
        }
    }
    for (std::string& cell : cells) {
        cell = std::string(trimmed(cell));
    }
    return cells;
}

/// A comma comes last, since it may as well be part of a number or a date.
char dividerOf(const std::vector<std::string_view>& lines) {
    for (const char divider : {';', '\t', '|'}) {
        const auto count = std::ranges::count_if(
            lines, [&](std::string_view line) { return line.find(divider) != std::string::npos; });
        if (2 * count > std::ssize(lines)) return divider;
    }
    return ',';
}

}  // namespace

void Row::refuse(std::string_view why) const {
    throw ModelError(probes::printable(fmt::format("line {}: {}", line, why)));
}

Table::Table(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) throw ModelError("it is not text");
    std::vector<std::string_view> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (isComment(line) || line.find_first_not_of(" \t\r,;|") == std::string_view::npos)
            continue;
        lines.push_back(line);
        rows.push_back({number});
    }
    divider = dividerOf(lines);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        rows[index].cells = cellsOf(lines[index], divider);
    }
}

}  // namespace spyglass::model
