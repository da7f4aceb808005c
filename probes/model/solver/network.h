// A model, which must outlive this, with its names resolved and room for a simulation's state.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "probes/model/solver/job.h"
#include "probes/model/solver/response_times.h"

namespace spyglass::model {

struct Processor;

/// A machine, whose busy hosts share its cores evenly.
struct Cores {
    double count = 1;
    double wanted = 0;
    Gauge inUse;
    std::vector<Processor*> hosts;
};

/// A host.
struct Processor {
    const Host* host = nullptr;
    Cores* cores = nullptr;
    std::map<int, JobQueue, std::greater<>> runQueues;  ///< By priority.
    ByName<Gate> locks;

    Job* running = nullptr;
    Gauge busy;
    double speed = 1;  ///< At present, with its share of a core.
    Milliseconds since{};
    Milliseconds due = Milliseconds::max();  ///< When the running job's burst or slice ends.
    bool isSliceDue = false;
    bool isTouched = false;
};

/// A service on one host.
struct Replica {
    const Service* service = nullptr;
    Processor* processor = nullptr;
    JobQueue* runQueue = nullptr;
    Gate workers;
    bool hasRefused = false;
};

struct Action {
    const Step* step = nullptr;
    Target* callee = nullptr;
    std::size_t sinceLock = 0;  ///< For an unlock, how many actions back its lock is.
};

/// An operation.
struct Target {
    std::span<Replica> replicas;
    std::vector<std::vector<Action>> traces;
    ResponseTimes times;
};

/// A workload.
struct Source {
    const Workload* workload = nullptr;
    Target* target = nullptr;
};

/// Its parts point at each other, so it never moves.
struct Network {
    explicit Network(const Model& model);
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;

    /// The busy time of each part so far, in milliseconds of its whole capacity.
    [[nodiscard]] Utilization busyTimes(Milliseconds now) const;

    /// The jobs that wait for a processor, a lock, or a worker whose queue has met no limit.
    struct Backlog {
        std::int64_t size = 0;
        std::string worstPlace;
    };
    [[nodiscard]] Backlog backlog() const;

    ByName<Cores> machines;
    ByName<Processor> processors;
    ByName<std::vector<Replica>> services;
    ByName<Target> targets;
    std::vector<Source> sources;
};

}  // namespace spyglass::model
