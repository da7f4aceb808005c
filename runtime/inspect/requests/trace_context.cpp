#include "runtime/inspect/requests/trace_context.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace spyglass::model {
namespace {

/// `00-<trace: 32>-<parent: 16>-<flags: 2>`. A later version may add more, after another dash.
std::optional<TraceContext> parse(std::string_view value) {
    constexpr std::string_view kShape = "xx-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx-xx";
    if (value.size() < kShape.size() || value.starts_with("ff")) return std::nullopt;
    if (value.size() > kShape.size() && (value.starts_with("00") || value[kShape.size()] != '-')) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < kShape.size(); ++index) {
        const std::string_view allowed = kShape[index] == '-' ? "-" : "0123456789abcdef";
        if (allowed.find(value[index]) == std::string_view::npos) return std::nullopt;
    }
    const auto hexAt = [&](std::size_t start, std::size_t count) {
        std::uint64_t number = 0;
        std::from_chars(&value[start], value.data() + start + count, number, 16);
        return number;
    };
    const TraceContext context{hexAt(3, 16), hexAt(19, 16),
                               static_cast<std::uint8_t>(hexAt(53, 2))};
    if ((context.high | context.low) == 0 || hexAt(36, 16) == 0) return std::nullopt;
    return context;
}

}  // namespace

std::optional<TraceContext> TraceContext::inHeader(std::string_view lines) {
    constexpr std::string_view kName = "traceparent:";
    const auto lowercase = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    while (lines.size() > kName.size()) {
        std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
        if (line.size() <= kName.size() || line[kName.size() - 1] != ':' ||
            !std::ranges::equal(line.substr(0, kName.size()), kName, {}, lowercase)) {
            continue;
        }
        line.remove_prefix(std::min(line.find_first_not_of(" \t", kName.size()), line.size()));
        return parse(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    }
    return std::nullopt;
}

std::string TraceContext::id() const {
    return fmt::format("{:016x}{:016x}", high, low);
}

std::string TraceContext::parentOf(std::uint64_t call) const {
    return fmt::format("00-{}-{:016x}-{:02x}", id(), call == 0 ? 1 : call, flags);
}

}  // namespace spyglass::model
