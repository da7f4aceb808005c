#include "runtime/inspect/observe/answers.h"

#include <fmt/core.h>

#include "probes/support/report_text.h"
#include "runtime/inspect/observe/exposition.h"

// From page/assets.S. The page is in two halves, and its first data go between them.
extern "C" const char kSpyglassObserveOpening[];
extern "C" const char kSpyglassObserveClosing[];

namespace spyglass::observe {
namespace {

constexpr const char* kPagePolicy =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; form-action 'self'; frame-ancestors 'none'";

Reply metricsReply(const Sight& sight) {
    Exposition out;
    out.gauge("stalled", "1 if the VM did not answer, so that the other figures are old.")
        .add(sight.age.has_value());
    out.gauge("metrics_age_seconds", "How old the other figures are.")
        .add(sight.age.value_or(Nanoseconds(0)));
    return {200, Exposition::kMediaType, sight.text + out.text()};
}

std::string jsonOf(const Sight& sight) {
    return fmt::format(R"({{"stalled":{},"age_ns":{},"vm":{}}})", sight.age.has_value(),
                       sight.age.value_or(Nanoseconds(0)).count(), sight.text);
}

/// With no `<` in the data, no name can end the element that holds them.
Reply pageReply(const Sight& sight) {
    const std::string data = probes::replaced(jsonOf(sight), "<", "\\u003c");
    return Reply(200, "text/html; charset=utf-8",
                 kSpyglassObserveOpening + data + kSpyglassObserveClosing)
        .with("Content-Security-Policy", kPagePolicy);
}

}  // namespace

Reply answer(const Glance& glance, const Sight& sight) {
    if (glance.view == View::Metrics) return metricsReply(sight);
    return glance.isPage ? pageReply(sight) : Reply(200, "application/json", jsonOf(sight));
}

Reply answer(const Watch& watch, const probes::Profile& profile) {
    Reply reply(200, probes::mediaTypeOf(watch.format),
                probes::writeProfile(profile, watch.format));
    if (watch.format != probes::ProfileFormat::Pprof) return reply;
    return std::move(reply).with("Content-Disposition", R"(attachment; filename="profile")");
}

}  // namespace spyglass::observe
