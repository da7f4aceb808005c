#include "probes/reports/page/page.h"

#include <fmt/core.h>

#include "probes/reports/page/page_data.h"
#include "probes/reports/pprof/pprof.h"
#include "probes/reports/profile/profile_input.h"
#include "probes/support/report_text.h"

// assets.S defines these.
extern "C" const char kSpyglassPageHtml[];
extern "C" const char kSpyglassPageStyle[];
extern "C" const char kSpyglassPageScript[];

namespace spyglass::probes {
namespace {

/// Saved pages outlive the program that wrote them. Whatever else changes in a page, this element
/// must stay as it is, or get a new format number while the old one is still read.
constexpr std::string_view kPprofOpening = R"(id="spyglass-pprof" data-format=")";
constexpr std::string_view kFormat = "1";

constexpr std::string_view kNoFormat = "none";

std::string pageOf(const std::string& data, std::string_view format, std::string_view pprof) {
    const std::string_view style = kSpyglassPageStyle;
    const std::string_view script = kSpyglassPageScript;
    return fmt::format(fmt::runtime(kSpyglassPageHtml), fmt::arg("style", style),
                       fmt::arg("script", script), fmt::arg("data", data),
                       fmt::arg("format", format), fmt::arg("pprof", pprof));
}

}  // namespace

std::string writePage(const Profile& profile) {
    ReportText pprof;
    pprof << Base64{writePprof(profile)};
    return pageOf(pageData(profile), kFormat, pprof.view());
}

std::string writeDiffPage(const Profile& after, const json::Text& difference) {
    return pageOf(pageData(after, difference), kNoFormat, "");
}

std::optional<std::string> pprofInPage(std::string_view text) {
    const std::size_t opening = text.find(kPprofOpening);
    if (opening == std::string_view::npos) return std::nullopt;
    text.remove_prefix(opening + kPprofOpening.size());
    const std::size_t start = text.find('>');
    const std::size_t end = text.find('<', start);
    if (end == std::string_view::npos) throw MalformedProfile("the page is cut short");
    if (text.starts_with(kNoFormat))
        throw MalformedProfile("that page compares two profiles, and holds neither");
    if (const std::string_view format = text.substr(0, text.find('"')); format != kFormat) {
        throw MalformedProfile(fmt::format("the page is of format {}, which needs a later Spyglass",
                                           printable(format.substr(0, 10))));
    }
    // Stray characters are skipped, since gzip's checksum will notice any harm.
    return decodeBase64(text.substr(start, end - start));
}

}  // namespace spyglass::probes
