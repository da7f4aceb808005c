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

std::string base64Decoded(std::string_view text) {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    std::size_t bitCount = 0;
    for (const char each : text) {
        const std::size_t digit = kDigits.find(each);
        // Padding and line ends mean nothing, and gzip's checksum will notice any harm.
        if (digit == std::string_view::npos) continue;
        bits = bits << 6 | digit;
        bitCount += 6;
        if (bitCount < 8) continue;
        bitCount -= 8;
        bytes += static_cast<char>(bits >> bitCount & 0xFF);
    }
    return bytes;
}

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
    return base64Decoded(text.substr(start, end - start));
}

}  // namespace spyglass::probes
