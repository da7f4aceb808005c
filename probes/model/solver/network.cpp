#include "probes/model/solver/network.h"

#include <algorithm>
#include <limits>

namespace spyglass::model {
namespace {

std::vector<Action> actionsOf(const Trace& trace, ByName<Target>& targets) {
    std::vector<Action> actions(trace.size());
    ByName<std::vector<std::size_t>> held;
    for (std::size_t index = 0; index < trace.size(); ++index) {
        const Step& step = trace[index];
        actions[index].step = &step;
        if (step.isRequest()) actions[index].callee = &targets[step.target];
        if (step.kind == Step::Kind::Lock) held[step.target].push_back(index);
        if (step.kind == Step::Kind::Unlock) {
            actions[index].sinceLock = index - held[step.target].back();
            held[step.target].pop_back();
        }
    }
    return actions;
}

}  // namespace

Network::Network(const Model& model) {
    for (const auto& [name, host] : model.hosts) {
        Processor& processor = processors[name];
        processor.host = &host;
        for (const auto& [lockName, lock] : model.locks) {
            processor.locks[lockName].capacity = lock.permits;
        }
        if (host.machine.empty()) continue;
        processor.cores = &machines[host.machine];
        processor.cores->count = model.machines.at(host.machine).cores;
        processor.cores->hosts.push_back(&processor);
    }
    for (const auto& [name, service] : model.services) {
        const double workers =
            service.workers ? *service.workers : std::numeric_limits<double>::infinity();
        for (const std::string& host : service.hosts) {
            Processor& processor = processors.at(host);
            services[name].push_back(
                {&service, &processor, &processor.runQueues[service.priority], {workers}});
        }
    }
    model.forEachOperation([this](const std::string& name, auto&&, const Operation& operation) {
        Target& target = targets[name];
        target.replicas = services.find(serviceOf(name))->second;
        for (const Trace& trace : operation.traces) {
            target.traces.push_back(actionsOf(trace, targets));
        }
    });
    for (const Workload& each : model.workload) {
        if (each.rate > 0 || each.users > 0)
            sources.push_back({&each, &targets.at(each.operation)});
    }
}

Utilization Network::busyTimes(Milliseconds now) const {
    Utilization times;
    for (const auto& [name, cores] : machines) {
        times.machines[name] = cores.inUse.total(now).count() / cores.count;
    }
    for (const auto& [name, processor] : processors) {
        times.hosts[name] = processor.busy.total(now).count();
        for (const auto& [lock, gate] : processor.locks) {
            times.locks[lock] =
                std::max(times.locks[lock], gate.inUse.total(now).count() / gate.capacity);
        }
    }
    for (const auto& [name, replicas] : services) {
        for (const Replica& each : replicas) {
            if (!each.service->workers) continue;
            times.pools[name] += each.workers.inUse.total(now).count() / each.workers.capacity /
                                 static_cast<double>(replicas.size());
        }
    }
    return times;
}

Network::Backlog Network::backlog() const {
    Backlog backlog;
    std::int64_t worst = 0;
    const auto count = [&](const JobQueue& queue, const char* kind, const std::string& name) {
        backlog.size += queue.size();
        if (queue.size() <= worst) return;
        worst = queue.size();
        backlog.worstPlace = kind + name;
    };
    for (const auto& [name, processor] : processors) {
        for (const auto& [priority, queue] : processor.runQueues) {
            count(queue, "host ", name);
        }
        for (const auto& [lock, gate] : processor.locks) {
            count(gate.waiting, "lock ", lock);
        }
    }
    for (const auto& [name, replicas] : services) {
        for (const Replica& each : replicas) {
            if (!each.hasRefused) count(each.workers.waiting, "the workers of ", name);
        }
    }
    return backlog;
}

}  // namespace spyglass::model
