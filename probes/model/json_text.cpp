#include "probes/model/json_text.h"

#include <fmt/format.h>

#include <cmath>

#include "probes/support/report_text.h"

namespace spyglass::model::json_text {
namespace {

std::string enclose(char opening, const std::vector<std::string>& parts, char closing) {
    constexpr std::size_t kLongestLine = 90;
    constexpr std::size_t kLongestPlainPart = 56;
    std::string line = fmt::format("{}{}{}", opening, fmt::join(parts, ", "), closing);
    const auto isPlain = [](const std::string& part) { return part.size() <= kLongestPlainPart; };
    const bool fits =
        line.size() <= kLongestLine || (opening == '[' && std::ranges::all_of(parts, isPlain));
    if (fits && line.find('\n') == std::string::npos) return line;
    const std::string inside = fmt::format("\n{}", fmt::join(parts, ",\n"));
    return fmt::format("{}{}\n{}", opening, probes::replaced(inside, "\n", "\n  "), closing);
}

}  // namespace

std::string string(std::string_view text) {
    probes::ReportText quoted;
    quoted << probes::JsonString{text};
    return std::string(quoted.view());
}

std::string number(double value) {
    if (!std::isfinite(value)) return "null";
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e15;
    return isWhole ? fmt::format("{:.0f}", value) : fmt::format("{:.7g}", value);
}

std::string list(const std::vector<std::string>& elements) {
    return enclose('[', elements, ']');
}

std::string object(const Members& members) {
    std::vector<std::string> parts;
    for (const auto& [name, text] : members) {
        if (!text.empty()) parts.push_back(fmt::format("{}: {}", string(name), text));
    }
    return enclose('{', parts, '}');
}

}  // namespace spyglass::model::json_text
