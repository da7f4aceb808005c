#include "probes/reports/tally/rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <tuple>

#include "probes/reports/profile/figures.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

std::string withUnit(std::int64_t amount, ProfileMode mode) {
    if (measuresTime(mode)) {
        return fmt::format("{}ms", wholeMilliseconds(std::chrono::nanoseconds(amount)));
    }
    return fmt::format("{} {}{}", amount, mode == ProfileMode::Alloc ? "byte" : "call",
                       amount == 1 ? "" : "s");
}

}  // namespace

std::string TallyRows::row(std::int64_t amount, std::string_view text) const {
    return fmt::format("{:.1f}% {{{}}} {}", percent(amount, whole), withUnit(amount, mode),
                       printable(text));
}

std::string TallyRows::heaviest(std::vector<Entry> entries, std::size_t room) const {
    std::erase_if(entries, [](const Entry& entry) { return entry.amount == 0; });
    std::ranges::sort(entries, [](const Entry& left, const Entry& right) {
        return std::tie(right.amount, left.text) < std::tie(left.amount, right.text);
    });
    std::string text;
    for (const Entry& entry : std::span(entries).first(std::min(entries.size(), room))) {
        text += row(entry.amount, entry.text) + '\n';
    }
    if (entries.size() > room) text += fmt::format("... {} more\n", entries.size() - room);
    return text;
}

std::string TallyRows::notable(std::vector<Entry> entries, std::size_t room) const {
    if (mode != ProfileMode::Calls) {
        std::erase_if(entries, [&](const Entry& entry) { return entry.amount < onePercent(); });
    }
    return heaviest(std::move(entries), room);
}

}  // namespace spyglass::probes
