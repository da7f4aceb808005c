#include "probes/support/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "probes/support/report_text.h"

namespace spyglass::json {

Text::Text(double number) {
    const bool isWhole = number == std::floor(number) && std::abs(number) < 1e15;
    bytes = isWhole ? fmt::format("{:.0f}", number) : fmt::format("{:.7g}", number);
    if (!std::isfinite(number)) bytes = "null";
}

Text::Text(std::string_view string)
    : bytes((probes::ReportText() << probes::JsonString{string}).view()) {}

Text verbatim(std::string bytes) {
    Text text;
    text.bytes = std::move(bytes);
    return text;
}

Text object(const Members& members, const Layout& layout) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : members) {
        if (!value.bytes.empty())
            parts.push_back(Text(name).bytes.append(layout.colon) + value.bytes);
    }
    return enclose('{', parts, '}', layout);
}

Text enclose(char opening, const std::vector<std::string>& parts, char closing,
             const Layout& layout) {
    constexpr std::size_t kLongestLine = 90;
    constexpr std::size_t kLongestShortPart = 56;
    std::string line = fmt::format("{}{}{}{}{}", opening, parts.empty() ? "" : layout.beforeFirst,
                                   fmt::join(parts, layout.comma), layout.afterLast, closing);
    const auto isShort = [](const std::string& part) { return part.size() <= kLongestShortPart; };
    const bool fits =
        line.size() <= kLongestLine || (opening == '[' && std::ranges::all_of(parts, isShort));
    if (!layout.wraps || (fits && line.find('\n') == std::string::npos))
        return verbatim(std::move(line));
    const std::string inside = fmt::format("\n{}", fmt::join(parts, ",\n"));
    return verbatim(
        fmt::format("{}{}\n{}", opening, probes::replaced(inside, "\n", "\n  "), closing));
}

}  // namespace spyglass::json
