#include "runtime/inspect/requests/service_registry.h"

namespace spyglass::model {
namespace {

constexpr std::size_t kMostServices = 1024;
constexpr std::size_t kMostOperations = 1024;
constexpr std::size_t kMostLocks = 4096;

}  // namespace

std::string_view ServiceRegistry::keptNameOf(std::string_view service) const {
    const std::string_view name = serviceOf(service);
    const bool fits =
        services_.size() < kMostServices || name == kRoutes || services_.contains(name);
    if (fits) return name;
    return name.ends_with(kRemoteMark) ? "(other) (remote)" : "(other)";
}

ServiceEntry& ServiceRegistry::service(std::string_view name) {
    name = keptNameOf(name);
    const auto known = services_.find(name);
    return known != services_.end() ? known->second : services_[std::string(name)];
}

OperationId ServiceRegistry::idOf(std::string_view serviceName, std::string_view operation) {
    serviceName = keptNameOf(serviceName);
    std::string name = Model::fullName(serviceName, operation);
    if (operations_.size() >= kMostOperations && !ids_.contains(name)) {
        name = Model::fullName(serviceName, "(other)");
    }
    const auto [entry, isNew] =
        ids_.try_emplace(name, static_cast<OperationId>(operations_.size()));
    if (isNew) operations_.push_back({name, &service(serviceName)});
    return entry->second;
}

OperationId ServiceRegistry::idOfRoute(std::string_view route) {
    if (const auto known = routeIds_.find(route); known != routeIds_.end()) return known->second;
    service(kRoutes).kind = ServiceEntry::Kind::Routes;
    const OperationId id = idOf(kRoutes, route.empty() ? "(unmatched)" : route);
    if (routeIds_.size() < kMostOperations) routeIds_.emplace(route, id);
    return id;
}

OperationId ServiceRegistry::idOfRemote(std::string_view serviceName, std::string_view operation) {
    const std::string name = std::string(serviceOf(serviceName)).append(kRemoteMark);
    service(name).kind = ServiceEntry::Kind::Remote;
    return idOf(name, operation);
}

LockEntry& ServiceRegistry::lock(LockId id) {
    if (locks_.size() >= kMostLocks && !locks_.contains(id)) locks_.clear();
    return locks_[id];
}

LockEntry ServiceRegistry::knownLock(LockId id) const {
    const auto known = locks_.find(id);
    return known == locks_.end() ? LockEntry{"a lock"} : known->second;
}

}  // namespace spyglass::model
