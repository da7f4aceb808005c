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

}  // namespace

std::string writePage(const Profile& profile) {
    const std::string_view style = kSpyglassPageStyle;
    const std::string_view script = kSpyglassPageScript;
    const std::string data = pageData(profile);
    ReportText pprof;
    pprof << Base64{writePprof(profile)};
    return fmt::format(fmt::runtime(kSpyglassPageHtml), fmt::arg("style", style),
                       fmt::arg("script", script), fmt::arg("data", data),
                       fmt::arg("format", kFormat), fmt::arg("pprof", pprof.view()));
}

std::optional<std::string> pprofInPage(std::string_view text) {
    const std::size_t opening = text.find(kPprofOpening);
    if (opening == std::string_view::npos) return std::nullopt;
    text.remove_prefix(opening + kPprofOpening.size());
    const std::size_t start = text.find('>');
    const std::size_t end = text.find('<', start);
    if (end == std::string_view::npos) throw MalformedProfile("the page is cut short");
    if (const std::string_view format = text.substr(0, text.find('"')); format != kFormat) {
        throw MalformedProfile(fmt::format("the page is of format {}, which needs a later Spyglass",
                                           printable(format.substr(0, 10))));
    }
    // Stray characters are skipped, since gzip's checksum will notice any harm.
    return decodeBase64(text.substr(start, end - start));
}

}  // namespace spyglass::probes
