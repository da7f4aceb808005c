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
    int votesForComma = 0;
    bool hasPlain = false;
    bool hasHundreds = false;
    std::string_view doubtful;
    for (const std::string_view cell : cells) {
        const auto point = numberIn(cell, Point);
        const auto comma = numberIn(cell, Comma);
        if (point.has_value() != comma.has_value()) votesForComma += comma ? 1 : -1;
        if (point && comma && *point != *comma) doubtful = cell;
        hasPlain = hasPlain || (point && point == comma);
        hasHundreds = hasHundreds || (point == comma && point >= 100);
    }
    if (votesForComma != 0 || doubtful.empty()) return {votesForComma > 0 ? Comma : Point};

    // Every mark has three digits after it. Beside small whole numbers, those are thousands.
    if (doubtful.find(',') != std::string::npos) {
        return {hasPlain || divider == ',' ? Point : Comma, doubtful};
    }
    if (hasHundreds && divider != ',') return {Comma, doubtful};
    return {Point, hasPlain || divider == ';' ? doubtful : ""};
}

}  // namespace spyglass::model
