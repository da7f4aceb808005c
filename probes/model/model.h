// A performance model, as plain data. docs/model-file.md says what each field means.
//
// Parts refer to each other by name, as they do in the file. A model that has passed check() names
// nothing that it lacks, and all the rest of this folder relies on that.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass::model {

using Milliseconds = std::chrono::duration<double, std::milli>;
using Seconds = std::chrono::duration<double>;

template <typename Part>
using ByName = std::map<std::string, Part, std::less<>>;

/// A model or a series that makes no sense. The text names the field or the line.
class ModelError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Distribution {
    enum class Kind : std::uint8_t { Constant, Exponential, Uniform, Samples };

    Kind kind = Kind::Constant;
    Milliseconds mean{};
    std::vector<Milliseconds> values;  ///< The samples, or the two ends of a uniform one.
};

struct Step {
    enum class Kind : std::uint8_t { Cpu, Wait, Call, Cast, Lock, Unlock };

    Kind kind = Kind::Cpu;
    Distribution time;
    std::string target;  ///< An operation or a lock.
    double chance = 1;

    [[nodiscard]] bool takesTime() const { return kind == Kind::Cpu || kind == Kind::Wait; }
    [[nodiscard]] bool isRequest() const { return kind == Kind::Call || kind == Kind::Cast; }
};

/// One way through an operation.
using Trace = std::vector<Step>;

/// What extraction saw. It is there for comparison, and no prediction depends on it.
struct Observed {
    double throughput = 0;
    Milliseconds mean{};
    Milliseconds p95{};
};

struct Operation {
    std::vector<Trace> traces;  ///< Each request takes one at random.
    std::optional<Observed> observed;
};

struct Service {
    static constexpr int kUsualPriority = 40;

    std::vector<std::string> hosts;
    std::optional<int> workers = 1;  ///< On each host. With none, every request has its own.
    std::optional<int> queue;        ///< How many may wait for a worker before one is refused.
    int priority = kUsualPriority;
    bool isSliced = true;
    bool isRemote = false;  ///< It stands in for a service in a VM that was not observed.
    ByName<Operation> operations;
};

struct Host {
    double speed = 1;
    double cost = 1;
    Milliseconds slice{1};
    std::string machine;  ///< With none, it has a core to itself.
    std::optional<double> observedUtilization;
};

struct Machine {
    double cores = 1;
};

/// What a call from one host to another costs besides its own steps.
struct Link {
    Milliseconds latency{};  ///< Each way.
    Milliseconds send{};     ///< On the caller's processor.
    Milliseconds receive{};  ///< On the callee's.
};

struct Lock {
    int permits = 1;
};

/// How many requests came in each period.
struct Arrivals {
    Milliseconds period{};
    std::vector<std::int64_t> counts;
};

/// Open with a rate, or closed with users.
struct Workload {
    std::string operation;
    double rate = 0;
    int users = 0;
    Distribution think;
    bool isFixed = false;  ///< It stays as it is when the load is scaled.
    Arrivals arrivals;
};

struct Range {
    int least = 1;
    int most = 1;
};

/// What a plan may do with a service.
struct Bounds {
    std::optional<Range> workers;
    std::optional<Range> replicas;
    bool isPinned = false;
};

enum class Tactic : std::uint8_t { Workers, Move, Replicate };

/// The highest p95 that each operation may have.
using Objectives = ByName<Milliseconds>;

struct Adaptation {
    static constexpr int kUsualMostHosts = 16;

    Objectives objectives;
    ByName<Bounds> bounds;
    int mostHosts = kUsualMostHosts;
    std::vector<Tactic> tactics{Tactic::Workers, Tactic::Move, Tactic::Replicate};
};

struct Model {
    ByName<Machine> machines;
    ByName<Host> hosts;
    Link link;
    ByName<Lock> locks;
    ByName<Service> services;
    std::vector<Workload> workload;
    Adaptation adaptation;

    /// By its full name, `service.operation`. Null if there is none.
    [[nodiscard]] const Operation* operation(std::string_view name) const;
    Operation* operation(std::string_view name);

    /// Visits the full name, the service and the operation.
    template <typename Visitor>
    void forEachOperation(const Visitor& visit) const {
        for (const auto& [serviceName, service] : services) {
            for (const auto& [name, each] : service.operations) {
                visit(fullName(serviceName, name), service, each);
            }
        }
    }

    /// Multiplies the rates and the users of all but the fixed workloads.
    void scaleLoad(double factor);

    static std::string fullName(std::string_view service, std::string_view operation);
};

/// A service's name has no dot, so the first one divides a full name.
std::string_view serviceOf(std::string_view operation);

/// Throws ModelError for an unknown name, a cycle of calls, or a lock that is never released.
void check(const Model& model);

}  // namespace spyglass::model
