// The routes: what a request asks for, and its reply. This needs no VM, so any thread may do it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "probes/reports/formats/profile_format.h"
#include "runtime/inspect/observe/history.h"
#include "runtime/inspect/observe/reply.h"
#include "vm/base/clock.h"
#include "vm/profiler/profile_request.h"

namespace spyglass::observe {

struct View {
    /// Empty for the metrics. For the live page it is a column, with a `-` for the other way round.
    std::string order;
    std::string filter;

    [[nodiscard]] bool isMetrics() const { return order.empty(); }
    friend auto operator<=>(const View&, const View&) = default;
};

inline constexpr std::array<std::string_view, 7> kOrders{"now",  "cpu",   "mailbox", "pid",
                                                         "name", "state", "priority"};

struct SnapshotQuery {
    View view;
    bool isPage = false;
};

struct ProfileQuery {
    ProfileRequest request;
    Nanoseconds duration;
    probes::ProfileFormat format;
    std::optional<WallRange> past;  ///< With this it is of the kept profile, and records nothing.
};

/// A request that makes no sense has its reply already.
using Request = std::variant<Reply, SnapshotQuery, ProfileQuery>;

Request parseRequest(std::string_view method, std::string_view target);

std::vector<std::string_view> routePaths();

struct Snapshot {
    std::string text;                ///< As takeSnapshot() answers it.
    std::optional<Nanoseconds> age;  ///< Only if the VM is stalled, and could not take a new one.
};

Reply replyTo(const SnapshotQuery& query, const Snapshot& snapshot);
Reply replyTo(const ProfileQuery& query, const probes::Profile& profile);

}  // namespace spyglass::observe
