#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

/// Writes amounts as shares of one whole: `98.9% {4945ms} Account>>deposit:`.
struct TallyRows {
    struct Entry {
        std::int64_t amount = 0;
        std::string text;
    };

    ProfileMode mode = ProfileMode::Cpu;
    std::int64_t whole = 0;

    /// It has no newline.
    [[nodiscard]] std::string row(std::int64_t amount, std::string_view text) const;

    /// The heaviest entries, and a line that counts those for which there was no room.
    [[nodiscard]] std::string heaviest(std::vector<Entry> entries, std::size_t room) const;

    /// The entries of one percent or more. Counts of calls are exact, so even low ones are shown.
    [[nodiscard]] std::string notable(std::vector<Entry> entries, std::size_t room) const;

    [[nodiscard]] std::int64_t onePercent() const { return (whole + 99) / 100; }
};

}  // namespace spyglass::probes
