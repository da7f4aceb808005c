#include "runtime/inspect/requests/extraction.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "probes/support/report_text.h"

namespace spyglass::model {
namespace {

using Kind = Step::Kind;

/// For a VM that has made no such call itself. These come from examples/shop and its database, on
/// loopback: see docs/performance.md.
constexpr Link kUsualLink{Milliseconds(0.1), Milliseconds(0.4), Milliseconds(0.25)};

Distribution constant(Milliseconds time) {
    return {.mean = Milliseconds(std::round(time.count() * 1e6) / 1e6)};
}

class Extractor {
public:
    explicit Extractor(const Findings& findings)
        : findings_(findings), length_(findings.length), busy_(findings.busy) {}

    Model extract() && {
        Host& host = model_.hosts[std::string(kExtractedHost)];
        host.slice = std::max<Milliseconds>(findings_.slice, Milliseconds(0.001));
        host.observedUtilization = std::clamp(busy_ / length_, 0.0, 1.0);
        addLink();
        nameLocks();
        const Milliseconds overhead = overheadBeside(addBackground());
        for (const auto& [id, tally] : findings_.tallies) {
            addOperation(id, tally, overhead);
        }
        std::ranges::sort(model_.workload, {}, [](const Workload& each) {
            return std::tuple(each.isFixed, -each.rate, each.operation);
        });
        breakCycles(model_);
        return std::move(model_);
    }

private:
    [[nodiscard]] double perSecond(std::int64_t count) const {
        return static_cast<double>(count) / length_.count();
    }

    void addLink() {
        model_.link = kUsualLink;
        const auto [sent, received] = std::pair(findings_.sent, findings_.received);
        if (sent.count > 0) model_.link.send = sent.running / sent.count;
        if (received.count > 0) model_.link.receive = received.running / received.count;
    }

    /// A lock that only one request took is that request's own, and holds up nobody.
    void nameLocks() {
        std::map<LockId, std::set<const Survey::Sample*>> takers;
        for (const auto& [id, tally] : findings_.tallies) {
            for (const Survey::Sample& sample : tally.samples.items()) {
                for (const RecordedStep& step : sample.steps) {
                    if (step.kind == Kind::Lock) takers[step.lock].insert(&sample);
                }
            }
        }
        ByName<int> uses;
        for (const auto& [id, samples] : takers) {
            if (samples.size() < 2) continue;
            const LockEntry& entry = findings_.locks.at(id);
            const int use = ++uses[entry.place];
            lockNames_[id] = use == 1 ? entry.place : fmt::format("{} ({})", entry.place, use);
            model_.locks[lockNames_[id]].permits = entry.permits;
        }
    }

    /// Each busy process that has nothing to do with requests becomes a user who runs and rests as
    /// it did, and those that have ended become one more. Answers their running time.
    Seconds addBackground() {
        Seconds total{};
        for (const Findings::Background& each : findings_.background) {
            total += addBackground(each.label, each.service, each.account);
        }
        return total;
    }

    Seconds addBackground(const std::string& label, Service service,
                          const Survey::Account& account) {
        const std::string name = fmt::format("({})", probes::replaced(label, ".", " "));
        const auto turns = static_cast<double>(std::max<std::int64_t>(account.switches, 1));
        const Seconds resting =
            std::max<Seconds>(length_ - account.running - account.ready, Seconds());
        service.hosts = {std::string(kExtractedHost)};
        service.operations["run"].traces = {
            Trace{Step{Kind::Cpu, constant(account.running / turns)}}};
        model_.services[name] = std::move(service);
        model_.workload.push_back({.operation = Model::fullName(name, "run"),
                                   .users = 1,
                                   .think = {Distribution::Kind::Exponential, resting / turns},
                                   .isFixed = true});
        model_.adaptation.bounds[name] = {.workers = Range(), .isPinned = true};
        return account.running;
    }

    /// The busy time that is in no request, such as the event loop's, for each request served.
    [[nodiscard]] Milliseconds overheadBeside(Seconds background) const {
        Seconds rest = busy_ - background - findings_.sent.running - findings_.received.running;
        std::int64_t count = 0;
        for (const auto& [id, tally] : findings_.tallies) {
            if (isRemote(id)) continue;
            rest -= tally.demand;
            count += tally.served;
        }
        return std::max(rest, Seconds()) / std::max<std::int64_t>(count, 1);
    }

    [[nodiscard]] bool isRemote(OperationId id) const {
        return findings_.at(id).service.kind == ServiceEntry::Kind::Remote;
    }

    /// One that has been called, but has not answered yet, has no steps.
    Operation& operationOf(OperationId id) {
        const Findings::Operation& entry = findings_.at(id);
        const ServiceEntry& settings = entry.service;
        const std::string name(serviceOf(entry.name));
        const auto [place, isNew] = model_.services.try_emplace(name);
        Service& service = place->second;
        if (isNew) {
            service = {{std::string(kExtractedHost)},
                       settings.workers,
                       settings.queueLimit,
                       settings.priority,
                       true,
                       isRemote(id)};
            if (settings.bounds) model_.adaptation.bounds[name].workers = settings.bounds;
        }
        if (settings.objective) model_.adaptation.objectives[entry.name] = *settings.objective;
        return service.operations.try_emplace(entry.name.substr(name.size() + 1), Operation{{{}}})
            .first->second;
    }

    void addOperation(OperationId id, const Findings::Tally& tally, Milliseconds overhead) {
        Operation& operation = operationOf(id);
        if (tally.externalArrivals > 0) {
            Arrivals arrivals{tally.period, tally.externalByPeriod};
            arrivals.counts.resize(static_cast<std::size_t>(length_ / tally.period));
            model_.workload.push_back({.operation = findings_.at(id).name,
                                       .rate = perSecond(tally.externalArrivals),
                                       .arrivals = std::move(arrivals)});
        }
        const std::vector<Survey::Sample>& samples = tally.samples.items();
        if (samples.empty()) {
            // A request or two may just have come at the very end. More make predict() refuse.
            if (tally.arrivals > 2 || isRemote(id))
                operation.observed = {perSecond(tally.arrivals)};
            return;
        }
        // The sample gives the shape of the demand, and the total of every request gives its size.
        Milliseconds sampled{};
        for (const Survey::Sample& sample : samples) {
            for (const RecordedStep& step : sample.steps) {
                if (step.kind == Kind::Cpu) sampled += step.time;
            }
        }
        const double scale = sampled > Milliseconds() ? Milliseconds(tally.demand) / tally.served /
                                                            (sampled / samples.size())
                                                      : 1;
        std::vector<Trace> traces;
        traces.reserve(samples.size());
        for (const Survey::Sample& sample : samples) {
            traces.push_back(traceOf(sample, scale, isRemote(id) ? Milliseconds() : overhead));
        }
        operation.traces = std::move(traces);
        operation.observed = {perSecond(isRemote(id) ? tally.arrivals : tally.served),
                              tally.response / tally.served, tally.p95()};
    }

    /// A wait for a lock may have been cut short, or a lock freed by another process. Only those
    /// that the trace both takes and frees are kept.
    [[nodiscard]] std::vector<bool> pairedLocksIn(const Survey::Sample& sample) const {
        std::vector<bool> isPaired(sample.steps.size());
        std::map<LockId, std::size_t> held;
        for (std::size_t index = 0; index < sample.steps.size(); ++index) {
            const RecordedStep& step = sample.steps[index];
            if (step.kind == Kind::Lock && lockNames_.contains(step.lock)) held[step.lock] = index;
            if (step.kind != Kind::Unlock || !held.contains(step.lock)) continue;
            isPaired[index] = isPaired[held.extract(step.lock).mapped()] = true;
        }
        return isPaired;
    }

    Trace traceOf(const Survey::Sample& sample, double scale, Milliseconds overhead) {
        const std::vector<bool> isPaired = pairedLocksIn(sample);
        Trace trace;
        for (std::size_t index = 0; index < sample.steps.size(); ++index) {
            const RecordedStep& recorded = sample.steps[index];
            Step step{recorded.kind};
            if (step.kind == Kind::Cpu) {
                step.time = constant(recorded.time * scale + std::exchange(overhead, {}));
            } else if (step.kind == Kind::Wait) {
                step.time = constant(recorded.time);
            } else if (step.isRequest()) {
                operationOf(recorded.callee);
                step.target = findings_.at(recorded.callee).name;
            } else if (isPaired[index]) {
                step.target = lockNames_.at(recorded.lock);
            } else {
                continue;
            }
            trace.push_back(std::move(step));
        }
        return trace;
    }

    const Findings& findings_;
    Seconds length_;
    Seconds busy_;
    std::map<LockId, std::string> lockNames_;
    Model model_;
};

}  // namespace

Model extract(const Findings& findings) {
    return Extractor(findings).extract();
}

}  // namespace spyglass::model
