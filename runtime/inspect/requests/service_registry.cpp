#include "runtime/inspect/requests/service_registry.h"

namespace spyglass::model {
namespace {

constexpr std::size_t kMostOperations = 1024;
constexpr std::size_t kMostLocks = 4096;

}  // namespace

ServiceEntry& ServiceRegistry::service(std::string_view name) {
    const auto known = services_.find(serviceOf(name));
    return known != services_.end() ? known->second : services_[std::string(serviceOf(name))];
}

OperationId ServiceRegistry::idOf(std::string_view serviceName, std::string_view operation) {
    std::string name = Model::fullName(serviceOf(serviceName), operation);
    if (operations_.size() >= kMostOperations && !ids_.contains(name)) {
        name = Model::fullName(serviceOf(serviceName), "(other)");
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
