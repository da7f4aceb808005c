// Decides, once a period, how many workers a service should have in the next. It is plain
// calculation on what it is given, so it can run on any thread.
#pragma once

#include <deque>
#include <vector>

#include "probes/model/control/sizing.h"

namespace spyglass::model {

struct Policy {
    Range bounds;
    Milliseconds objective{};
    std::optional<int> ownQueueLimit;
    bool isAdviceOnly = false;
};

/// What a service did in the period that has just ended.
struct Period {
    Seconds length{};
    Setting setting;
    std::int64_t arrivals = 0;
    std::int64_t served = 0;
    Milliseconds mean{};
    Milliseconds p95{};
    Milliseconds meanQueued{};
    std::int64_t queueLength = 0;  ///< At its end.

    [[nodiscard]] double rate() const { return static_cast<double>(arrivals) / length.count(); }
};

struct Decision {
    Setting setting;
    bool isByQueue = false;  ///< The model has drifted, or there is none yet.
    double expectedRate = 0;
    double upperRate = 0;

    /// At the expected rate, with the setting that will be in force. None for an overload.
    std::optional<Milliseconds> predictedP95;

    double loadRatio = 0;
    int vms = 1;
};

class Controller {
public:
    Decision decide(Model model, const std::string& service, const Policy& policy,
                    const Period& period, SolverOptions options);

private:
    void forecastInto(Decision& decision, const Period& period);
    void watchForDrift(Sizing& sizing, const Period& period, int wantedWorkers);
    int withHysteresis(int wanted, const Policy& policy, const Period& period);

    std::vector<double> rates_;
    std::deque<int> wantedWhileSafe_;
    std::optional<int> advised_;
    std::int64_t lastQueueLength_ = 0;
    bool hasDrifted_ = false;
    int periodsAgainst_ = 0;  ///< Consecutive periods that contradict `hasDrifted_`.
};

}  // namespace spyglass::model
