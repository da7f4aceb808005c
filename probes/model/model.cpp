#include "probes/model/model.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace spyglass::model {

std::string Model::fullName(std::string_view service, std::string_view operation) {
    return std::string(service).append(".").append(operation);
}

std::string_view serviceOf(std::string_view operation) {
    return operation.substr(0, operation.find('.'));
}

const Operation* Model::operation(std::string_view name) const {
    const auto service = services.find(serviceOf(name));
    if (service == services.end() || service->first == name) return nullptr;
    const auto found = service->second.operations.find(name.substr(service->first.size() + 1));
    return found == service->second.operations.end() ? nullptr : &found->second;
}

Operation* Model::operation(std::string_view name) {
    return const_cast<Operation*>(std::as_const(*this).operation(name));
}

void Model::scaleLoad(double factor) {
    constexpr double kMostUsers = 1e6;
    for (Workload& each : workload) {
        if (each.isFixed) continue;
        each.rate *= factor;
        if (each.users == 0) continue;
        each.users = static_cast<int>(std::clamp(std::round(each.users * factor), 1.0, kMostUsers));
    }
}

}  // namespace spyglass::model
