// Moves requests through a network, one event at a time.
#pragma once

#include <deque>
#include <functional>
#include <queue>
#include <vector>

#include "probes/model/solver/processors.h"
#include "probes/model/solver/random_source.h"

namespace spyglass::model {

class Simulation {
public:
    /// `onTick` is called every few milliseconds of work, and may throw.
    Simulation(Network& network, const Link& link, std::uint64_t seed,
               std::function<void()> onTick);

    /// Runs until so many more requests have come in. They, and all that they call, are measured in
    /// that batch. Answers false if everything waits for ever.
    bool run(std::int64_t requests, int batch);

    [[nodiscard]] Milliseconds now() const { return now_; }

    /// How many measured jobs are still under way.
    [[nodiscard]] std::int64_t unfinishedCount() const { return unfinished_; }

    /// How many users are waiting for an answer.
    [[nodiscard]] std::int64_t busyUserCount() const { return busyUsers_; }

private:
    struct Timer {
        Milliseconds due;
        Job* job;

        bool operator>(const Timer& other) const { return due > other.due; }
    };

    /// Each of these takes a job as far as it can go at this moment.
    void advance(Job& job);
    void admit(Job& job);
    void serve(Job& job);
    void finish(Job& job);
    void deliver(Job& job);

    /// These answer false if the job now waits.
    bool perform(Job& job, const Action& action);
    bool send(Job& caller, Job& request);
    bool compute(Job& job, Milliseconds work);
    bool sleep(Job& job, Milliseconds time);

    void issue(Job& thinker);
    void think(Source& source, Milliseconds time);
    void unlock(Job& job, const Step& step);
    Job& makeJob();
    Job& makeRequest(Target& target, int batch);

    void tick();

    std::function<void()> onTick_;
    std::uint16_t ticks_ = 0;
    Link link_;
    Processors processors_;

    /// Two sources, so that a what-if sees the same arrivals whatever else it changes.
    RandomSource arrivalRandom_;
    RandomSource random_;

    Milliseconds now_{};
    std::priority_queue<Timer, std::vector<Timer>, std::greater<>> timers_;
    JobQueue woken_;
    std::deque<Job> jobs_;
    JobQueue spare_;
    std::int64_t toIssue_ = 0;
    std::int64_t unfinished_ = 0;
    std::int64_t busyUsers_ = 0;
    int batch_ = Job::kUnmeasured;
};

}  // namespace spyglass::model
