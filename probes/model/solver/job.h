// A request on its way through one operation, and the things that it waits for.
#pragma once

#include <cstdint>
#include <span>

#include "probes/model/model.h"

namespace spyglass::model {

struct Action;
struct Replica;
struct Source;
struct Target;

struct Job {
    enum class Phase : std::uint8_t {
        Thinking,    ///< It only stands for the next request of its source.
        Travelling,  ///< From a caller on another host.
        Receiving,
        Arriving,
        Serving,
        Replying,
        Returning
    };

    static constexpr int kUnmeasured = -1;

    Job* next = nullptr;  ///< In the one queue that it is in.
    Job* caller = nullptr;
    Source* source = nullptr;  ///< Whom it came from, if no operation sent it.
    Target* target = nullptr;
    Replica* replica = nullptr;
    std::span<const Action> actions;  ///< Those still to do.
    Job* unsent = nullptr;            ///< A request that it is preparing for another host.
    Milliseconds arrival{};
    Milliseconds work{};  ///< What is left of its burst, at speed 1.
    Milliseconds sliceUsed{};
    int batch = kUnmeasured;
    Phase phase = Phase::Arriving;
    bool isRemote = false;
    bool hasFailed = false;
    bool wantsProcessor = false;  ///< It is in a run queue, where the first is the one that runs.
    bool goesFirst = false;       ///< Its worker has the processor already, from its last request.
};

class JobQueue {
public:
    [[nodiscard]] Job* first() const { return first_; }
    [[nodiscard]] std::int64_t size() const { return size_; }

    void addLast(Job& job) {
        job.next = nullptr;
        (first_ == nullptr ? first_ : last_->next) = &job;
        last_ = &job;
        size_ += 1;
    }

    void addFirst(Job& job) {
        job.next = first_;
        if (first_ == nullptr) last_ = &job;
        first_ = &job;
        size_ += 1;
    }

    /// Null if it is empty.
    Job* takeFirst() {
        Job* job = first_;
        if (job == nullptr) return nullptr;
        first_ = job->next;
        size_ -= 1;
        return job;
    }

private:
    Job* first_ = nullptr;
    Job* last_ = nullptr;
    std::int64_t size_ = 0;
};

/// Adds up an amount over time, such as the number of workers that are busy.
class Gauge {
public:
    [[nodiscard]] double level() const { return level_; }
    [[nodiscard]] Milliseconds total(Milliseconds now) const {
        return total_ + (now - since_) * level_;
    }

    void set(double level, Milliseconds now) {
        total_ = total(now);
        since_ = now;
        level_ = level;
    }

private:
    double level_ = 0;
    Milliseconds since_{};
    Milliseconds total_{};
};

/// The workers of a pool, or the permits of a lock: so many may pass, and the rest wait in order.
struct Gate {
    double capacity = 1;
    Gauge inUse;
    JobQueue waiting;

    [[nodiscard]] bool isFull() const { return inUse.level() >= capacity; }

    /// Answers false if the job has to wait.
    bool enter(Job& job, Milliseconds now) {
        if (isFull()) {
            waiting.addLast(job);
            return false;
        }
        inUse.set(inUse.level() + 1, now);
        return true;
    }

    /// Answers the job that takes the place, if one was waiting.
    Job* leave(Milliseconds now) {
        Job* next = waiting.takeFirst();
        if (next == nullptr) inUse.set(inUse.level() - 1, now);
        return next;
    }
};

}  // namespace spyglass::model
