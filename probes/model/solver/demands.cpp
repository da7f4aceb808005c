#include "probes/model/solver/demands.h"

#include <fmt/core.h>

#include <algorithm>

namespace spyglass::model {
namespace {

/// The averages over the traces of one operation.
struct Averages {
    Seconds processor{};
    Seconds duration{};  ///< On an idle system, calls included.
    ByName<double> requests;
    ByName<Seconds> holding;  ///< By lock.
};

class Averager {
public:
    Averager(const Model& model, Counting counting) : model_(model), counting_(counting) {
        model.forEachOperation([this](const std::string& name, auto&&...) { of(name); });
    }

    [[nodiscard]] bool counts(std::string_view operation) const {
        return counting_ == Counting::Offered || !serviceNamedIn(operation).queue;
    }

    const Averages& of(const std::string& name) {
        if (const auto known = averages_.find(name); known != averages_.end()) return known->second;
        const std::vector<Trace>& traces = model_.operation(name)->traces;
        const double slowness = slownessOf(serviceNamedIn(name));
        Averages averages;
        for (const Trace& trace : traces) {
            add(trace, 1 / static_cast<double>(traces.size()), slowness, averages);
        }

        calleesFirst_.push_back(name);
        return averages_[name] = std::move(averages);
    }

    [[nodiscard]] std::vector<std::string> callersFirst() const {
        return {calleesFirst_.rbegin(), calleesFirst_.rend()};
    }

private:
    void add(const Trace& trace, double weight, double slowness, Averages& averages) {
        ByName<Seconds> lockedAt;
        for (const Step& step : trace) {
            const double share = weight * step.chance;
            switch (step.kind) {
                case Step::Kind::Cpu:
                    averages.processor += share * step.time.mean;
                    averages.duration += share * step.time.mean * slowness;
                    continue;
                case Step::Kind::Wait: averages.duration += share * step.time.mean; continue;
                case Step::Kind::Lock: lockedAt[step.target] = averages.duration; continue;
                case Step::Kind::Unlock:
                    averages.holding[step.target] += averages.duration - lockedAt[step.target];
                    continue;
                default: break;
            }
            const bool waits = step.kind == Step::Kind::Call;
            if (!counts(step.target) && waits) return;  // A refusal would end the caller here.
            if (!counts(step.target)) continue;
            const Seconds duration = of(step.target).duration;
            if (waits) averages.duration += share * duration;
            averages.requests[step.target] += share;
        }
    }

    [[nodiscard]] const Service& serviceNamedIn(std::string_view operation) const {
        return model_.services.find(serviceOf(operation))->second;
    }

    [[nodiscard]] double slownessOf(const Service& service) const {
        double sum = 0;
        for (const std::string& host : service.hosts) {
            sum += 1 / model_.hosts.at(host).speed;
        }
        return sum / static_cast<double>(service.hosts.size());
    }

    const Model& model_;
    Counting counting_;
    ByName<Averages> averages_;
    std::vector<std::string> calleesFirst_;
};

/// Rounding must not let a part that is exactly full pass.
bool isFull(double share) {
    return share >= 1 - 1e-9;
}

std::optional<std::string> fullLockOf(const Model& model, const ByName<ServiceDemand>& demands) {
    ByName<ByName<double>> byHost;
    for (const auto& [name, service] : model.services) {
        for (const auto& [lock, share] : demands.at(name).locks) {
            const int permits = model.locks.contains(lock) ? model.locks.at(lock).permits : 1;
            for (const std::string& host : service.hosts) {
                double& total = byHost[host][lock];
                total += share / permits / static_cast<double>(service.hosts.size());
                if (isFull(total)) return lock;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

ByName<ServiceDemand> demandsOf(const Model& model, Counting counting) {
    Averager averager(model, counting);
    ByName<double> rates;
    for (const Workload& each : model.workload) {
        if (averager.counts(each.operation)) rates[each.operation] += each.rate;
        const Seconds round = each.think.mean + averager.of(each.operation).duration;
        if (counting == Counting::Offered && round > Seconds()) {
            rates[each.operation] += each.users / round.count();
        }
    }
    ByName<ServiceDemand> demands;
    for (const auto& [name, service] : model.services) {
        demands[name];
    }
    for (const std::string& name : averager.callersFirst()) {
        const Averages& averages = averager.of(name);
        const double rate = rates[name];
        ServiceDemand& demand = demands.find(serviceOf(name))->second;
        if (rate > 0) demand.longest = std::max(demand.longest, averages.duration);
        for (const auto& [lock, time] : averages.holding) {
            demand.locks[lock] += rate * time.count();
        }
        demand.operations[name] = rate;
        demand.requests += rate;
        demand.processor += rate * averages.processor.count();
        demand.workers += rate * averages.duration.count();
        for (const auto& [callee, count] : averages.requests) {
            rates[callee] += rate * count;
            demand.calls[std::string(serviceOf(callee))] += rate * count;
        }
    }
    return demands;
}

std::optional<std::string> unansweredIn(const Model& model) {
    std::optional<std::string> found;
    model.forEachOperation([&](const std::string& name, const Service& service,
                               const Operation& each) {
        if (each.observed && !service.isRemote && std::ranges::all_of(each.traces, &Trace::empty))
            found = name;
    });
    return found;
}

std::optional<std::string> provenOverloadOf(const Model& model) {
    const ByName<ServiceDemand> demands = demandsOf(model, Counting::Unavoidable);
    ByName<double> hosts;
    for (const auto& [name, service] : model.services) {
        for (const std::string& host : service.hosts) {
            hosts[host] += demands.at(name).processor / model.hosts.at(host).speed /
                           static_cast<double>(service.hosts.size());
        }
    }
    ByName<double> machines;
    for (const auto& [name, share] : hosts) {
        if (isFull(share)) return fmt::format("host {} gets more work than it has time for", name);
        machines[model.hosts.at(name).machine] += share;
    }
    for (const auto& [name, machine] : model.machines) {
        if (!isFull(machines[name] / machine.cores)) continue;
        return fmt::format("machine {} has too few cores for its hosts", name);
    }
    if (const auto lock = fullLockOf(model, demands)) {
        return fmt::format("lock {} is wanted for more than all of the time", *lock);
    }
    for (const auto& [name, service] : model.services) {
        const double each = demands.at(name).workers / static_cast<double>(service.hosts.size());
        if (service.workers && isFull(each / *service.workers)) {
            return fmt::format("service {} has too few workers", name);
        }
    }
    return std::nullopt;
}

}  // namespace spyglass::model
