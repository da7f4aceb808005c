#include <fmt/core.h>

#include <algorithm>

#include "runtime/inspect/requests/extraction.h"
#include "runtime/inspect/requests/service_registry.h"

namespace spyglass::model {
namespace {

std::string hostName(std::size_t index) {
    return index < 26 ? std::string(1, static_cast<char>('a' + index))
                      : fmt::format("h{}", index + 1);
}

template <typename Part>
void renameKey(ByName<Part>& parts, const std::string& from, const std::string& to) {
    auto node = parts.extract(from);
    if (node.empty()) return;
    node.key() = to;
    parts.insert(std::move(node));
}

/// Makes the calls and the load that went to one service go to another.
void redirect(Model& model, const std::string& from, const std::string& to) {
    const auto rename = [&](std::string& operation) {
        if (serviceOf(operation) == from) operation.replace(0, from.size(), to);
    };
    for (Workload& each : model.workload) {
        rename(each.operation);
    }
    for (auto& [name, service] : model.services) {
        for (auto& [selector, operation] : service.operations) {
            for (Trace& trace : operation.traces) {
                for (Step& step : trace) {
                    if (step.isRequest()) rename(step.target);
                }
            }
        }
    }
}

/// Servers with no route in common are different servers, and not replicas.
bool isReplica(const std::string& name, const Service& one, const Service& other) {
    if (name.starts_with('(')) return false;
    return name != ServiceRegistry::kRoutes ||
           std::ranges::any_of(one.operations, [&](const auto& each) {
               return !each.first.starts_with('(') && other.operations.contains(each.first);
           });
}

void addObserved(Operation& to, const Observed& added) {
    Observed& seen = to.observed ? *to.observed : to.observed.emplace();
    const double throughput = seen.throughput + added.throughput;
    if (throughput <= 0) return;
    seen = {throughput, (seen.mean * seen.throughput + added.mean * added.throughput) / throughput,
            std::max(seen.p95, added.p95)};
}

void addOperations(Service& to, const Service& added) {
    for (const auto& [name, operation] : added.operations) {
        Operation& own = to.operations[name];
        own.traces.insert(own.traces.end(), operation.traces.begin(), operation.traces.end());
        if (operation.observed) addObserved(own, *operation.observed);
    }
}

void addWorkload(Model& whole, const Workload& added) {
    const auto same = std::ranges::find(whole.workload, added.operation, &Workload::operation);
    if (same == whole.workload.end() || added.isFixed) return whole.workload.push_back(added);
    same->rate += added.rate;
    std::vector<std::int64_t>& counts = same->arrivals.counts;
    counts.resize(std::min(counts.size(), added.arrivals.counts.size()));
    std::ranges::transform(counts, added.arrivals.counts, counts.begin(), std::plus());
}

class Merger {
public:
    void add(Model part, const std::string& host) {
        whole_.hosts[host] = part.hosts.begin()->second;
        whole_.hosts[host].machine = "m";
        for (const auto& [name, service] : ByName<Service>(part.services)) {
            const auto known = whole_.services.find(name);
            if (known == whole_.services.end() || isReplica(name, service, known->second)) continue;
            const std::string distinct = fmt::format("{}-{}", name, host);
            renameKey(part.services, name, distinct);
            renameKey(part.adaptation.bounds, name, distinct);
            redirect(part, name, distinct);
        }
        bool callsOthers = false;
        for (auto& [name, service] : part.services) {
            service.hosts = {host};
            callsOthers = callsOthers || service.isRemote;
            const auto [entry, isNew] =
                (service.isRemote ? standIns_ : whole_.services).try_emplace(name, service);
            if (isNew) continue;
            if (!service.isRemote) entry->second.hosts.push_back(host);
            addOperations(entry->second, service);
        }
        for (const Workload& each : part.workload) {
            addWorkload(whole_, each);
        }
        if (whole_.hosts.size() == 1) whole_.link = part.link;
        if (callsOthers) whole_.link.send = part.link.send;
        links_[host] = part.link;
        whole_.locks.merge(part.locks);
        whole_.adaptation.bounds.merge(part.adaptation.bounds);
        whole_.adaptation.objectives.merge(part.adaptation.objectives);
    }

    Model finish(int cores) && {
        whole_.machines["m"].cores = cores;
        for (const auto& [name, standIn] : standIns_) {
            const auto real =
                whole_.services.find(name.substr(0, name.rfind(ServiceRegistry::kRemoteMark)));
            if (real == whole_.services.end()) {
                whole_.services[name] = standIn;
                continue;
            }
            whole_.link.receive = links_.at(real->second.hosts.front()).receive;
            for (const auto& [operation, seen] : standIn.operations) {
                real->second.operations.try_emplace(operation, seen);
                takeFromWorkload(Model::fullName(real->first, operation),
                                 seen.observed.value_or(Observed()));
            }
            redirect(whole_, name, real->first);
        }
        breakCycles(whole_);
        return std::move(whole_);
    }

private:
    /// The callee took those calls for load from outside. A small remainder only shows that the two
    /// surveys did not begin and end at quite the same time.
    void takeFromWorkload(const std::string& operation, const Observed& calls) {
        constexpr double kLeastRemainder = 0.02;
        const auto load = std::ranges::find(whole_.workload, operation, &Workload::operation);
        if (load == whole_.workload.end()) return;
        load->rate -= calls.throughput;
        load->arrivals = {};
        if (load->rate < kLeastRemainder * calls.throughput) whole_.workload.erase(load);
    }

    Model whole_;
    ByName<Service> standIns_;
    ByName<Link> links_;
};

}  // namespace

Model merge(std::vector<Model> models, int cores) {
    if (models.size() == 1) return std::move(models.front());
    Merger merger;
    for (std::size_t index = 0; index < models.size(); ++index) {
        merger.add(std::move(models[index]), hostName(index));
    }
    return std::move(merger).finish(cores);
}

}  // namespace spyglass::model
