// What a VM's requests did over a stretch of time: exact totals, and a fair sample of traces.
#pragma once

#include <random>
#include <vector>

#include "runtime/inspect/requests/request_record.h"
#include "vm/base/batched.h"
#include "vm/base/paged_table.h"
#include "vm/scheduler/pid.h"

namespace spyglass {
class ProcessTable;
class Vm;
struct Process;
}  // namespace spyglass

namespace spyglass::model {

/// A sample of bounded size, in which every item so far is as likely to be as any other.
template <typename Item>
class Reservoir {
public:
    /// Answers where to put the new item, or null if it is not to be kept.
    Item* offer(std::minstd_rand& random) {
        seen_ += 1;
        if (items_.size() < capacity_) return &items_.emplace_back();
        const auto place = std::uniform_int_distribution<std::size_t>(0, seen_ - 1)(random);
        return place < capacity_ ? &items_[place] : nullptr;
    }

    /// Drops one at random, and keeps one fewer from now on.
    Item shrink(std::minstd_rand& random) {
        std::swap(items_[random() % items_.size()], items_.back());
        Item dropped = std::move(items_.back());
        items_.pop_back();
        capacity_ = items_.size();
        return dropped;
    }

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }

private:
    std::size_t capacity_ = 1000;
    std::size_t seen_ = 0;
    std::vector<Item> items_;
};

class Survey {
public:
    struct Sample {
        Nanoseconds response{};
        std::vector<RecordedStep> steps;
    };

    struct Tally {
        std::int64_t arrivals = 0;  ///< Refused or not, and from anywhere.
        std::int64_t externalArrivals = 0;
        std::vector<std::int64_t> externalByPeriod;
        std::int64_t served = 0;
        Nanoseconds response{};
        Nanoseconds queued{};
        Nanoseconds demand{};
        Reservoir<Sample> samples;
        std::size_t sampledSteps = 0;

        /// Of the sample, which must not be empty.
        [[nodiscard]] Nanoseconds p95() const;
    };

    struct RunningTally {
        std::int64_t count = 0;
        Nanoseconds running{};

        void add(Nanoseconds time) {
            count += 1;
            running += time;
        }
    };

    struct Account {
        Nanoseconds running{};
        Nanoseconds ready{};
        std::int64_t switches = 0;
    };

    explicit Survey(Vm& vm);

    void noteArrival(OperationId operation, bool isExternal, Instant time);
    void noteServed(const RequestRecord& request);

    /// Notes how long the processes had run when it began. Answers whether all are done.
    bool begin(ProcessTable& processes, Batch& batch);

    /// Since the survey began, of a process that has nothing to do with requests.
    [[nodiscard]] Account gainOf(const Process& process, Instant now) const;

    Instant start;
    Nanoseconds idleBefore;

    Nanoseconds period = std::chrono::seconds(1);  ///< It doubles, to bound the counts.
    std::map<OperationId, Tally> operations;
    RunningTally sent;      ///< Calls to other VMs, without their own steps.
    RunningTally received;  ///< Calls from them, likewise.
    RunningTally ended;     ///< Processes that had nothing to do with requests.

private:
    void doublePeriod();

    /// Of the processes that had run for long, by their places in their table.
    PagedTable<std::pair<Pid, Account>> accountsBefore_;
    std::size_t begunCount_ = 0;
    std::size_t olderCount_;  ///< The size of that table at the beginning.
    std::minstd_rand random_;
};

}  // namespace spyglass::model
