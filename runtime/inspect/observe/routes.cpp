#include "runtime/inspect/observe/routes.h"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "probes/support/json.h"
#include "probes/support/report_text.h"
#include "runtime/inspect/observe/exposition.h"
#include "runtime/inspect/observe/text.h"

// From page/assets.S. The page is in two halves, and its first data go between them.
extern "C" const char kSpyglassObserveOpening[];
extern "C" const char kSpyglassObserveClosing[];

namespace spyglass::observe {
namespace {

using probes::ProfileFormat;
using probes::ProfileMode;

constexpr double kFewestSeconds = 0.001;
constexpr double kMostSeconds = 300;

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const bool isEscape = text.starts_with('%') && text.size() >= 3;
        const auto byte = numberIn<unsigned char>(isEscape ? text.substr(1, 2) : "", 16);
        decoded += byte ? static_cast<char>(*byte) : text.front();
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

/// What follows the question mark. A value that makes no sense throws std::invalid_argument.
class Parameters {
public:
    explicit Parameters(std::string_view text) : text_(text) {}

    [[nodiscard]] std::optional<std::string> at(std::string_view name) const {
        for (std::string_view rest = text_; !rest.empty();) {
            std::string_view pair = takeUpTo('&', rest);
            if (takeUpTo('=', pair) == name) return percentDecoded(pair);
        }
        return std::nullopt;
    }

    /// Every route takes both Go's name for this parameter and the short one.
    [[nodiscard]] Nanoseconds duration(std::chrono::seconds usual) const {
        const std::string_view name = at("secs") ? "secs" : "seconds";
        const auto seconds = number(name, kFewestSeconds, kMostSeconds);
        if (!seconds) return usual;
        return std::chrono::round<Nanoseconds>(std::chrono::duration<double>(*seconds));
    }

    [[nodiscard]] std::optional<std::int64_t> rate() const {
        return number<std::int64_t>("rate", 1, ProfileRequest::kHighestRate);
    }

    /// In Unix milliseconds.
    [[nodiscard]] WallTime time(std::string_view name, WallTime usual) const {
        constexpr std::int64_t kLatest = 9'000'000'000'000;
        const auto milliseconds = number<std::int64_t>(name, 0, kLatest);
        return milliseconds ? WallTime(std::chrono::milliseconds(*milliseconds)) : usual;
    }

private:
    template <typename Number>
    [[nodiscard]] std::optional<Number> number(std::string_view name, Number least,
                                               Number most) const {
        const auto text = at(name);
        if (!text) return std::nullopt;
        const auto value = numberIn<Number>(*text);
        if (value && *value >= least && *value <= most) return value;
        throw std::invalid_argument(
            fmt::format("{} is a number from {} to {}, not {:?}", name, least, most, *text));
    }

    std::string_view text_;
};

View viewOf(const Parameters& parameters) {
    constexpr std::size_t kLongestFilter = 200;
    View view{parameters.at("sort").value_or("cpu"), parameters.at("filter").value_or("")};
    if (std::ranges::count(kOrders, view.order.substr(view.order.starts_with('-') ? 1 : 0)) == 0) {
        throw std::invalid_argument(
            fmt::format("sort is one of {}, not {:?}", fmt::join(kOrders, ", "), view.order));
    }
    if (view.filter.size() > kLongestFilter)
        throw std::invalid_argument("a filter has at most 200 bytes");
    return view;
}

Request forProcesses(const Parameters& parameters) {
    const std::string format = parameters.at("format").value_or("html");
    if (format != "html" && format != "json") {
        throw std::invalid_argument(fmt::format("the format is html or json, not {:?}", format));
    }
    return SnapshotQuery{viewOf(parameters), format == "html"};
}

Request forMetrics(const Parameters& /*parameters*/) {
    return SnapshotQuery{};
}

Request forProfile(const Parameters& parameters) {
    return ProfileQuery{
        {probes::profileModeNamed(parameters.at("mode").value_or("cpu")), parameters.rate()},
        parameters.duration(std::chrono::seconds(5)),
        probes::profileFormatNamed(parameters.at("format").value_or("tally"))};
}

Request forHistory(const Parameters& parameters) {
    return ProfileQuery{
        .format = probes::profileFormatNamed(parameters.at("format").value_or("tally")),
        .past = WallRange{parameters.time("from", WallTime::min()),
                          parameters.time("to", WallTime::max())}};
}

template <ProfileMode kMode>
Request forPprof(const Parameters& parameters) {
    return ProfileQuery{{kMode, parameters.rate()},
                        parameters.duration(std::chrono::seconds(30)),
                        ProfileFormat::Pprof};
}

struct Route {
    std::string_view path;
    Request (*read)(const Parameters&);
};

/// The last two give a server that mounts these at /debug the very paths that Go has.
constexpr std::array kRoutes{
    Route{"/", forProcesses},
    Route{"/metrics", forMetrics},
    Route{"/profile", forProfile},
    Route{"/history", forHistory},
    Route{"/debug/pprof/profile", forPprof<ProfileMode::Cpu>},
    Route{"/debug/pprof/allocs", forPprof<ProfileMode::Alloc>},
    Route{"/pprof/profile", forPprof<ProfileMode::Cpu>},
    Route{"/pprof/allocs", forPprof<ProfileMode::Alloc>},
};

constexpr const char* kPagePolicy =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; form-action 'self'; frame-ancestors 'none'";

Reply metricsReply(const Snapshot& snapshot) {
    Exposition out;
    out.gauge("stalled", "1 if the VM did not answer, so that the other figures are old.")
        .add(snapshot.age.has_value());
    out.gauge("metrics_age_seconds", "How old the other figures are.")
        .add(snapshot.age.value_or(Nanoseconds(0)));
    return {200, Exposition::kMediaType, snapshot.text + out.text()};
}

std::string jsonOf(const Snapshot& snapshot) {
    return json::object({{"stalled", snapshot.age.has_value()},
                         {"age_ns", snapshot.age.value_or(Nanoseconds(0))},
                         {"vm", json::verbatim(snapshot.text)}})
        .bytes;
}

/// With no `<` in the data, no name can end the element that holds them.
Reply pageReply(const Snapshot& snapshot) {
    const std::string data = probes::replaced(jsonOf(snapshot), "<", "\\u003c");
    return Reply(200, "text/html; charset=utf-8",
                 kSpyglassObserveOpening + data + kSpyglassObserveClosing)
        .with("Content-Security-Policy", kPagePolicy);
}

}  // namespace

Request parseRequest(std::string_view method, std::string_view target) try {
    const std::string_view path = takeUpTo('?', target);
    const auto* route = std::ranges::find(kRoutes, path, &Route::path);
    if (route == kRoutes.end()) {
        return refusal(404, "Not found: try /, /metrics, /profile or /debug/pprof/profile");
    }
    if (method != "GET" && method != "HEAD") {
        return refusal(405, "Only GET and HEAD are allowed").with("Allow", "GET, HEAD");
    }
    return route->read(Parameters(target));
} catch (const std::invalid_argument& error) {
    return refusal(400, error.what());
}

std::vector<std::string_view> routePaths() {
    std::vector<std::string_view> paths(kRoutes.size());
    std::ranges::transform(kRoutes, paths.begin(), &Route::path);
    return paths;
}

Reply replyTo(const SnapshotQuery& query, const Snapshot& snapshot) {
    if (query.view.isMetrics()) return metricsReply(snapshot);
    return query.isPage ? pageReply(snapshot) : Reply(200, "application/json", jsonOf(snapshot));
}

Reply replyTo(const ProfileQuery& query, const probes::Profile& profile) {
    Reply reply(200, probes::mediaTypeOf(query.format),
                probes::writeProfile(profile, query.format));
    if (query.format != probes::ProfileFormat::Pprof) return reply;
    return std::move(reply).with("Content-Disposition", R"(attachment; filename="profile")");
}

}  // namespace spyglass::observe
