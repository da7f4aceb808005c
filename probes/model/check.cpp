// What must hold between the parts of a model. The reader has looked at each field by itself.
#include <fmt/format.h>

#include <algorithm>

#include "probes/model/model.h"
#include "probes/support/report_text.h"

namespace spyglass::model {
namespace {

constexpr std::size_t kDeepestCalls = 200;
constexpr double kMostVisits = 100'000;

[[noreturn]] void refuse(std::string_view field, std::string_view why) {
    throw ModelError(probes::printable(fmt::format("{}: {}", field, why)));
}

[[noreturn]] void refuseName(std::string_view field, std::string_view kind, std::string_view name,
                             std::vector<std::string> known) {
    constexpr std::size_t kMostShown = 12;
    if (known.size() > kMostShown) {
        known.resize(kMostShown);
        known.emplace_back("...");
    }
    refuse(field, fmt::format("there is no {} {:?}. The model has {}", kind, name,
                              known.empty() ? "none" : fmt::format("{}", fmt::join(known, ", "))));
}

template <typename Part>
void checkName(std::string_view field, std::string_view kind, std::string_view name,
               const ByName<Part>& parts) {
    if (parts.contains(name)) return;
    std::vector<std::string> known(parts.size());
    std::ranges::transform(parts, known.begin(), [](const auto& each) { return each.first; });
    refuseName(field, kind, name, std::move(known));
}

void checkOperationName(const Model& model, std::string_view field, std::string_view name) {
    if (model.operation(name) != nullptr) return;
    std::vector<std::string> known;
    model.forEachOperation([&](const std::string& each, auto&&...) { known.push_back(each); });
    refuseName(field, "operation", name, std::move(known));
}

/// Follows every call, depth first.
class CallChecker {
public:
    explicit CallChecker(const Model& model) : model_(model) {}

    /// Answers how many operations one request visits, on average.
    double check(const std::string& name) {
        if (const auto known = visits_.find(name); known != visits_.end()) return known->second;
        const std::vector<Trace>& traces = model_.operation(name)->traces;
        const std::string_view service = serviceOf(name);
        const std::string field =
            fmt::format("services.{}.operations.{}", service, name.substr(service.size() + 1));
        path_.push_back(name);
        double visits = 1;
        for (std::size_t index = 0; index < traces.size(); ++index) {
            const std::string steps =
                traces.size() == 1 ? field + ".steps" : fmt::format("{}.traces.{}", field, index);
            checkLocks(steps, traces[index]);
            visits += checkCalls(steps, traces[index]) / static_cast<double>(traces.size());
        }
        path_.pop_back();
        if (visits > kMostVisits) refuse(field, "one request leads to more than 100,000 calls");
        return visits_[name] = visits;
    }

private:
    double checkCalls(const std::string& steps, const Trace& trace) {
        double visits = 0;
        for (std::size_t index = 0; index < trace.size(); ++index) {
            const Step& step = trace[index];
            if (!step.isRequest()) continue;
            const std::string field = fmt::format("{}.{}.{}", steps, index,
                                                  step.kind == Step::Kind::Call ? "call" : "cast");
            checkOperationName(model_, field, step.target);
            if (const auto first = std::ranges::find(path_, step.target); first != path_.end()) {
                refuse(field, fmt::format("the calls form a cycle: {} -> {}",
                                          fmt::join(first, path_.end(), " -> "), step.target));
            }
            if (path_.size() == kDeepestCalls) refuse(field, "the calls are more than 200 deep");
            visits += step.chance * check(step.target);
        }
        return visits;
    }

    static void checkLocks(const std::string& steps, const Trace& trace) {
        std::vector<std::string_view> held;
        for (std::size_t index = 0; index < trace.size(); ++index) {
            const Step& step = trace[index];
            if (step.kind == Step::Kind::Lock) held.emplace_back(step.target);
            if (step.kind != Step::Kind::Unlock) continue;
            const auto lock = std::ranges::find(held, step.target);
            if (lock == held.end()) {
                refuse(fmt::format("{}.{}.unlock", steps, index),
                       fmt::format("no step before it locks {:?}", step.target));
            }
            held.erase(lock);
        }
        if (!held.empty()) refuse(steps, fmt::format("no step unlocks {:?}", held.front()));
    }

    const Model& model_;
    std::vector<std::string> path_;
    ByName<double> visits_;
};

void checkHostsOf(const Model& model, const std::string& name, const Service& service) {
    for (std::size_t index = 0; index < service.hosts.size(); ++index) {
        const std::string field = fmt::format("services.{}.hosts.{}", name, index);
        checkName(field, "host", service.hosts[index], model.hosts);
        if (std::ranges::count(service.hosts, service.hosts[index]) > 1) {
            refuse(field, fmt::format("{:?} is there twice", service.hosts[index]));
        }
    }
}

}  // namespace

void check(const Model& model) {
    for (const auto& [name, host] : model.hosts) {
        if (host.machine.empty()) continue;
        checkName(fmt::format("hosts.{}.machine", name), "machine", host.machine, model.machines);
    }
    for (const auto& [name, service] : model.services) {
        checkHostsOf(model, name, service);
    }
    CallChecker calls(model);
    model.forEachOperation([&](const std::string& name, auto&&...) { calls.check(name); });
    for (std::size_t index = 0; index < model.workload.size(); ++index) {
        checkOperationName(model, fmt::format("workload.{}.operation", index),
                           model.workload[index].operation);
    }
    for (const auto& [name, p95] : model.adaptation.objectives) {
        checkOperationName(model, "adaptation.objectives", name);
    }
    for (const auto& [name, bounds] : model.adaptation.bounds) {
        checkName("adaptation.bounds", "service", name, model.services);
    }
}

}  // namespace spyglass::model
