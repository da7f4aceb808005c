#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include "probes/model/file/document.h"
#include "probes/model/file/model_file.h"
#include "probes/support/report_text.h"

namespace spyglass::model {
namespace {

constexpr double kLongestTime = 1e12;
constexpr double kHighestRate = 1e9;
constexpr int kMostOfAnything = 1'000'000;

Milliseconds readTime(const Field& field) {
    constexpr double kAny = std::numeric_limits<double>::max();
    if (!field.isNumber()) field.refuseAsNot("a time in milliseconds");
    if (field.number(-kAny, kAny) < 0) field.refuseAsNot("a time that is not negative");
    return Milliseconds(field.number(0, kLongestTime));
}

double readFactor(const Field& field) {
    return field.number(0.001, kMostOfAnything);
}

template <typename Read>
auto readEach(const Field& list, const Read& read) {
    const std::vector<Field> fields = list.elements();
    std::vector<decltype(read(list))> parts(fields.size());
    std::ranges::transform(fields, parts.begin(), read);
    return parts;
}

template <typename Read>
auto readSome(const Field& list, const Read& read) {
    auto parts = readEach(list, read);
    if (parts.empty()) list.refuse("this list is empty");
    return parts;
}

template <typename Read>
auto readByName(const Field& object, const Read& read) {
    ByName<decltype(read(object))> parts;
    for (const auto& [name, field] : object.members()) {
        if (name.empty()) object.refuse("one of its names is empty");
        parts[name] = read(field);
    }
    return parts;
}

/// The member that says which kind of thing the object is, and that kind.
template <typename Kind>
std::pair<Kind, Field> readKind(const Field& object, std::span<const std::string_view> names) {
    const auto isThere = [&](std::string_view name) { return object.find(name).has_value(); };
    if (std::ranges::count_if(names, isThere) != 1) {
        object.refuse(fmt::format("expected exactly one of {}", fmt::join(names, ", ")));
    }
    const auto name = std::ranges::find_if(names, isThere);
    return {static_cast<Kind>(name - names.begin()), object.at(*name)};
}

Distribution readDistribution(const Field& field) {
    using enum Distribution::Kind;
    if (field.isNumber() || field.isText()) return {Constant, readTime(field)};
    field.allowOnly({"constant", "exponential", "uniform", "samples"});
    const auto [kind, value] = readKind<Distribution::Kind>(field, kDistributionNames);
    if (kind == Constant || kind == Exponential) return {kind, readTime(value)};
    std::vector<Milliseconds> times = readSome(value, readTime);
    if (kind == Uniform && (times.size() != 2 || times[0] > times[1])) {
        value.refuse("expected the least time and then the most");
    }
    return {kind, std::reduce(times.begin(), times.end()) / times.size(), std::move(times)};
}

Step readStep(const Field& field) {
    field.allowOnly({"cpu", "wait", "call", "cast", "lock", "unlock", "chance"});
    const auto [kind, value] = readKind<Step::Kind>(field, kStepNames);
    Step step{kind};
    if (step.takesTime()) {
        step.time = readDistribution(value);
    } else {
        step.target = value.text();
    }
    if (const auto chance = field.find("chance")) {
        if (!step.takesTime() && !step.isRequest()) chance->refuse("a lock is not left to chance");
        step.chance = chance->number(0, 1);
    }
    return step;
}

Trace readTrace(const Field& field) {
    return readEach(field, readStep);
}

Operation readOperation(const Field& field) {
    field.allowOnly({"steps", "traces", "observed"});
    const auto [hasTraces, value] = readKind<bool>(field, {{"steps", "traces"}});
    Operation operation{hasTraces ? readSome(value, readTrace)
                                  : std::vector<Trace>{readTrace(value)}};
    if (const auto seen = field.find("observed")) {
        seen->allowOnly({"throughput", "mean_ms", "p95_ms"});
        operation.observed = {seen->at("throughput").number(0, kHighestRate),
                              readTime(seen->at("mean_ms")), readTime(seen->at("p95_ms"))};
    }
    return operation;
}

std::optional<int> readCountOrUnlimited(const Field& field, int least) {
    if (!field.isText()) return field.whole(least, kMostOfAnything);
    if (field.text() != "unlimited") field.refuseAsNot("a whole number or \"unlimited\"");
    return std::nullopt;
}

Service readService(const Field& field) {
    field.allowOnly({"hosts", "workers", "queue", "priority", "sliced", "remote", "operations"});
    Service service{readSome(field.at("hosts"), [](const Field& name) { return name.text(); })};
    if (const auto count = field.find("workers")) service.workers = readCountOrUnlimited(*count, 1);
    if (const auto count = field.find("queue")) service.queue = readCountOrUnlimited(*count, 0);
    if (const auto priority = field.find("priority")) service.priority = priority->whole(10, 80);
    if (const auto sliced = field.find("sliced")) service.isSliced = sliced->flag();
    if (const auto remote = field.find("remote")) service.isRemote = remote->flag();
    service.operations = readByName(field.at("operations"), readOperation);
    return service;
}

Host readHost(const Field& field) {
    field.allowOnly({"speed", "cost", "slice", "machine", "observed"});
    Host host;
    if (const auto speed = field.find("speed")) host.speed = readFactor(*speed);
    if (const auto cost = field.find("cost")) host.cost = cost->number(0, kHighestRate);
    if (const auto slice = field.find("slice")) host.slice = Milliseconds(readFactor(*slice));
    if (const auto machine = field.find("machine")) host.machine = machine->text();
    if (const auto seen = field.find("observed")) {
        seen->allowOnly({"utilization"});
        host.observedUtilization = seen->at("utilization").number(0, 1);
    }
    return host;
}

Machine readMachine(const Field& field) {
    field.allowOnly({"cores"});
    return {readFactor(field.at("cores"))};
}

Lock readLock(const Field& field) {
    field.allowOnly({"permits"});
    const auto permits = field.find("permits");
    return {permits ? permits->whole(1, kMostOfAnything) : 1};
}

Link readLink(const Field& field) {
    field.allowOnly({"latency", "send", "receive"});
    const auto timeAt = [&](std::string_view name) {
        const auto time = field.find(name);
        return time ? readTime(*time) : Milliseconds();
    };
    return {timeAt("latency"), timeAt("send"), timeAt("receive")};
}

Arrivals readArrivals(const Field& field) {
    field.allowOnly({"every", "counts"});
    return {Milliseconds(field.at("every").number(1, kLongestTime)),
            readEach(field.at("counts"), [](const Field& count) {
                return static_cast<std::int64_t>(count.number(0, kLongestTime));
            })};
}

Workload readWorkload(const Field& field) {
    field.allowOnly({"operation", "rate", "users", "think", "fixed", "arrivals"});
    Workload workload{field.at("operation").text()};
    const auto [isClosed, size] = readKind<bool>(field, {{"rate", "users"}});
    if (isClosed) {
        workload.users = size.whole(0, kMostOfAnything);
    } else {
        workload.rate = size.number(0, kHighestRate);
    }
    if (const auto think = field.find("think")) {
        if (!isClosed) think->refuse("only users think. A rate has none");
        workload.think = readDistribution(*think);
    }
    if (const auto fixed = field.find("fixed")) workload.isFixed = fixed->flag();
    if (const auto arrivals = field.find("arrivals")) workload.arrivals = readArrivals(*arrivals);
    return workload;
}

Range readRange(const Field& field) {
    const auto ends =
        readEach(field, [](const Field& end) { return end.whole(1, kMostOfAnything); });
    if (ends.size() != 2 || ends[0] > ends[1]) field.refuse("expected the least and then the most");
    return {ends[0], ends[1]};
}

Bounds readBounds(const Field& field) {
    field.allowOnly({"workers", "replicas", "pinned"});
    Bounds bounds;
    if (const auto workers = field.find("workers")) bounds.workers = readRange(*workers);
    if (const auto replicas = field.find("replicas")) bounds.replicas = readRange(*replicas);
    if (const auto pinned = field.find("pinned")) bounds.isPinned = pinned->flag();
    return bounds;
}

Milliseconds readObjective(const Field& field) {
    field.allowOnly({"p95"});
    return readTime(field.at("p95"));
}

Tactic readTactic(const Field& field) {
    const auto* name = std::ranges::find(kTacticNames, field.text());
    if (name == kTacticNames.end()) field.refuseAsNot("workers, move or replicate");
    return static_cast<Tactic>(name - kTacticNames.begin());
}

Adaptation readAdaptation(const Field& field) {
    constexpr int kMostHosts = 64;
    field.allowOnly({"objectives", "bounds", "max_hosts", "tactics"});
    Adaptation adaptation;
    if (const auto all = field.find("objectives")) {
        adaptation.objectives = readByName(*all, readObjective);
    }
    if (const auto all = field.find("bounds")) adaptation.bounds = readByName(*all, readBounds);
    if (const auto most = field.find("max_hosts"))
        adaptation.mostHosts = most->whole(1, kMostHosts);
    if (const auto all = field.find("tactics")) adaptation.tactics = readSome(*all, readTactic);
    return adaptation;
}

/// This comes first, since a newer file may have fields that would be refused as unknown.
void checkVersion(const Field& field) {
    const int version = field.whole(1, kMostOfAnything);
    if (version <= kFileVersion) return;
    field.refuse(fmt::format("{} is newer than the {} that this Spyglass reads. Upgrade it",
                             version, kFileVersion));
}

/// A setting makes whatever it names. So one that misspells a lock would leave the
/// prediction as it was, and pass for a what-if that makes no difference.
void checkHasEffect(std::string_view setting, const Model& model) {
    std::set<std::string> unused;
    for (const auto& [name, lock] : model.locks) {
        unused.insert("locks." + name);
    }
    model.forEachOperation([&](auto&&, auto&&, const Operation& operation) {
        for (const Trace& trace : operation.traces) {
            for (const Step& step : trace) {
                if (step.kind == Step::Kind::Lock) unused.erase("locks." + step.target);
            }
        }
    });
    for (const std::string& path : unused) {
        if (!setting.starts_with(path + ".") && !setting.starts_with(path + "=")) continue;
        throw ModelError(probes::printable(
            fmt::format("cannot set {}: nothing in the model uses {}", setting, path)));
    }
}

}  // namespace

Model readModel(std::string_view text, std::span<const std::string> settings) {
    Document document(text);
    for (const std::string& each : settings) {
        document.set(each);
    }
    const Field root = document.root();
    checkVersion(root.at("version"));
    root.allowOnly(
        {"version", "machines", "hosts", "link", "locks", "services", "workload", "adaptation"});

    Model model;
    if (const auto all = root.find("machines")) model.machines = readByName(*all, readMachine);
    model.hosts = readByName(root.at("hosts"), readHost);
    if (const auto link = root.find("link")) model.link = readLink(*link);
    if (const auto all = root.find("locks")) model.locks = readByName(*all, readLock);
    for (const auto& [name, service] : root.at("services").members()) {
        if (serviceOf(name) != name) service.refuse("the name of a service may have no dot");
    }
    model.services = readByName(root.at("services"), readService);
    model.workload = readEach(root.at("workload"), readWorkload);
    if (const auto adaptation = root.find("adaptation")) {
        model.adaptation = readAdaptation(*adaptation);
    }
    check(model);
    for (const std::string& each : settings) {
        checkHasEffect(each, model);
    }
    return model;
}

}  // namespace spyglass::model
