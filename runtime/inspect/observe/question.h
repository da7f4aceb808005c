// The routes, and what a request to one of them asks for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "probes/reports/formats/profile_format.h"
#include "runtime/inspect/observe/reply.h"
#include "vm/base/clock.h"
#include "vm/profiler/profile_request.h"

namespace spyglass::observe {

enum class View : std::uint8_t { Metrics, ProcessesByCpu, ProcessesByMailbox, ProcessesByPid };

/// A question about this moment.
struct Glance {
    View view;
    bool isPage = false;
};

/// A question about the time to come.
struct Watch {
    ProfileRequest request;
    Nanoseconds duration;
    probes::ProfileFormat format;
};

/// A request that makes no sense has its reply already.
using Question = std::variant<Reply, Glance, Watch>;

Question questionIn(std::string_view method, std::string_view target);

std::vector<std::string_view> routePaths();

}  // namespace spyglass::observe
