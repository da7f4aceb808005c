// The services, operations and locks that a VM has seen, with their present settings and totals.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>

#include "runtime/inspect/requests/histogram.h"
#include "runtime/inspect/requests/request_record.h"
#include "runtime/inspect/requests/slowest.h"

namespace spyglass::model {

struct ServiceEntry {
    enum class Kind : std::uint8_t { Routes, Pool, Remote };

    Kind kind = Kind::Pool;
    int priority = Service::kUsualPriority;
    std::optional<int> workers;
    std::optional<int> queueLimit;
    std::optional<Range> bounds;
    std::optional<Milliseconds> objective;
    std::int64_t queueLength = 0;
    std::int64_t busyWorkers = 0;

    /// From its controller, if it has one.
    struct Advice {
        std::int64_t workers;
        std::int64_t vms;
        double loadRatio;
    };
    std::optional<Advice> advice;
};

struct OperationEntry {
    std::string name;  ///< In full.
    ServiceEntry* service = nullptr;
    SlowestRequests slowest;
    observe::Histogram latency;
    std::int64_t served = 0;
    std::int64_t failed = 0;
    std::int64_t refused = 0;
    Nanoseconds running{};  ///< This and the next are of all its requests.
    Nanoseconds response{};
};

struct LockEntry {
    std::string place;  ///< The method that first took it.
    int permits = 1;
};

class ServiceRegistry {
public:
    /// The service whose operations are the routes of every HttpServer.
    static constexpr std::string_view kRoutes = "http";

    /// Ends the name of a service in another VM, since this VM may have one of the same name.
    static constexpr std::string_view kRemoteMark = " (remote)";

    /// These make an entry if there is none. Past a limit, a new one counts as `(other)`.
    ServiceEntry& service(std::string_view name);
    OperationId idOf(std::string_view service, std::string_view operation);
    OperationId idOfRoute(std::string_view route);
    OperationId idOfRemote(std::string_view service, std::string_view operation);

    [[nodiscard]] bool has(OperationId id) const { return indexOf(id) < operations_.size(); }
    OperationEntry& at(OperationId id) { return operations_[indexOf(id)]; }
    [[nodiscard]] const OperationEntry& at(OperationId id) const {
        return operations_[indexOf(id)];
    }

    [[nodiscard]] const ByName<ServiceEntry>& services() const { return services_; }
    [[nodiscard]] const std::deque<OperationEntry>& operations() const { return operations_; }

    /// A program may make a lock for each request, so now and then all are forgotten.
    LockEntry& lock(LockId id);
    [[nodiscard]] LockEntry knownLock(LockId id) const;

    static std::size_t indexOf(OperationId id) { return static_cast<std::size_t>(id); }

private:
    [[nodiscard]] std::string_view keptNameOf(std::string_view service) const;

    ByName<ServiceEntry> services_;
    std::deque<OperationEntry> operations_;
    ByName<OperationId> ids_;
    ByName<OperationId> routeIds_;
    std::unordered_map<LockId, LockEntry> locks_;
};

}  // namespace spyglass::model
