// Tells the formats of saved profiles apart.
#include <fmt/core.h>

#include "probes/reports/formats/collapsed.h"
#include "probes/reports/formats/profile_diff.h"
#include "probes/reports/page/page.h"
#include "probes/reports/pprof/gzip.h"
#include "probes/reports/pprof/pprof.h"
#include "probes/reports/profile/profile_input.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t kNowhere = std::string_view::npos;

/// The script's own output may come before the report.
bool isTally(std::string_view text) {
    return text.find("Reporting - ") != kNowhere && text.find("\n**Tree**") != kNowhere;
}

Profile readText(std::string_view text) {
    try {
        return readCollapsed(text);
    } catch (const MalformedProfile&) {
        // A name can look like anything, so only what is not collapsed stacks can be another kind.
        if (const std::optional<std::string> pprof = pprofInPage(text)) {
            return readPprof(gunzip(*pprof, kMostInflatedBytes));
        }
        if (isTally(text)) {
            throw MalformedProfile(
                "a tally leaves too much out to be compared: save the profile as pprof, collapsed "
                "or html");
        }
        if (text.starts_with('<')) throw MalformedProfile("it is not a page that Spyglass wrote");
        throw;
    }
}

Profile readUnpacked(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw MalformedProfile("it is in UTF-16: save it as UTF-8");
    }
    // Every pprof file has an empty string, whose length is a zero byte.
    if (bytes.find('\0') != kNowhere) return readPprof(bytes);
    return readText(bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

}  // namespace

Profile readProfile(std::string_view bytes, std::string_view fileName) {
    try {
        return isGzip(bytes) ? readUnpacked(gunzip(bytes, kMostInflatedBytes))
                             : readUnpacked(bytes);
    } catch (const MalformedProfile& error) {
        const std::string line = error.line > 0 ? fmt::format(":{}", error.line) : "";
        throw std::invalid_argument(
            fmt::format("{}{}: {}", printable(fileName), line, error.what()));
    }
}

}  // namespace spyglass::probes
