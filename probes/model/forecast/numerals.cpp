#include "probes/model/forecast/numerals.h"

#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace spyglass::model {

std::optional<double> numberIn(std::string_view cell, DecimalMark mark) {
    static const RE2 withPoint(
        R"([-+]?(([1-9]\d{0,2}([,' \x{A0}\x{202F}]\d{3})+|\d+)(\.\d*)?|\.\d+)([eE][-+]?\d+)?)");
    static const RE2 withComma(
        R"([-+]?(([1-9]\d{0,2}([.' \x{A0}\x{202F}]\d{3})+|\d+)(,\d*)?|,\d+)([eE][-+]?\d+)?)");
    constexpr double kLargest = 1e100;
    if (!RE2::FullMatch(cell, mark == DecimalMark::Point ? withPoint : withComma)) {
        return std::nullopt;
    }
    std::string plain;
    for (const char each : cell) {
        if (each == static_cast<char>(mark)) plain += '.';
        if (std::string_view("0123456789-eE").find(each) != std::string::npos) plain += each;
    }
    double number = 0;
    const auto error = std::from_chars(plain.data(), plain.data() + plain.size(), number).ec;
    if (error != std::errc() || std::abs(number) > kLargest) return std::nullopt;
    return number;
}

bool isNumeral(std::string_view cell) {
    return numberIn(cell, DecimalMark::Point) || numberIn(cell, DecimalMark::Comma);
}

bool isGap(std::string_view cell) {
    static const RE2 gap(R"((?i)|#?n/?a|nan|null|nil|none|-+|\?|\x{2013}|\x{2014})");
    return RE2::FullMatch(cell, gap);
}

MarkChoice decimalMarkOf(std::span<const std::string_view> cells, char divider) {
    using enum DecimalMark;
    constexpr double kThousand = 1000;
    int votesForComma = 0;
    double largestWhole = 0;
    double leastDoubtful = kThousand;
    std::string_view doubtful;
    for (const std::string_view cell : cells) {
        const auto point = numberIn(cell, Point);
        const auto comma = numberIn(cell, Comma);
        if (point.has_value() != comma.has_value()) votesForComma += comma ? 1 : -1;
        if (!point || !comma) continue;
        if (*point == *comma) {
            largestWhole = std::max(largestWhole, std::abs(*point));
        } else {
            doubtful = cell;
            leastDoubtful = std::min({leastDoubtful, std::abs(*point), std::abs(*comma)});
        }
    }
    if (votesForComma != 0 || doubtful.empty()) return {votesForComma > 0 ? Comma : Point};

    // Every mark has three digits after it. Next to 950, 1.047 is read as 1047, since only that
    // brings the two close. A cell of a thousand or more with no mark would rule grouping out.
    const bool looksGrouped =
        largestWhole > leastDoubtful * kThousand / 10 && largestWhole < kThousand;
    const bool hasComma = doubtful.find(',') != std::string::npos;
    if (!hasComma && divider == ',') return {Point};
    if (looksGrouped) return {hasComma ? Point : Comma, doubtful};
    // Semicolons divide the cells where the comma is the decimal mark.
    if (hasComma && divider == ';') return {Comma, doubtful};
    if (hasComma || divider == ';') return {std::nullopt, doubtful};
    return {Point};
}

}  // namespace spyglass::model
