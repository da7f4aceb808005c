// One profile in the making. It adds up weights by the ids of the VM's shared tree, and copies the
// stacks that it has used into a tree of its own when it ends.
//
// Both its beginning and its end are moments, but the processes learn of them in batches. So until
// each walk is done, a process must be shown to settle() before it runs or changes.
#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "vm/base/batched.h"
#include "vm/base/paged_table.h"
#include "vm/heap/collector.h"
#include "vm/profiler/guest_stacks.h"
#include "vm/profiler/profile_request.h"
#include "vm/profiler/timeline.h"

namespace spyglass {

class Recording {
public:
    Recording(const ProfileRequest& request, GuestStacks& stacks, Instant now);

    [[nodiscard]] const ProfileRequest& request() const { return request_; }
    [[nodiscard]] bool covers(Pid pid) const { return request_.only.value_or(pid) == pid; }

    /// Whether it is in that mode, and has yet to end.
    [[nodiscard]] bool takes(probes::ProfileMode mode) const {
        return request_.mode == mode && !end_;
    }
    [[nodiscard]] bool hasEnded() const { return end_.has_value(); }

    /// Whether settle() must hear of each process that is about to run.
    [[nodiscard]] bool watchesTurns() const {
        return isBeginning_ || hasEnded() || request_.mode == probes::ProfileMode::Wall;
    }

    /// Notes the times that the processes had at the beginning. Answers whether all are done.
    bool begin(ProcessTable& processes, Batch& batch);

    void charge(probes::StackId stack, probes::Weight weight, Precision precision);

    // These say when, in the modes that have a timeline. Each of the first two follows a charge().
    void noteSpent(probes::StackId stack, Instant end, std::int64_t amount);
    void noteAt(probes::StackId stack, Instant time, std::int64_t amount);
    void mark(probes::Marks::Kind kind, Instant time, const probes::Marks& one);

    /// Undoes as much of an exact charge as the stack has had.
    void takeBack(probes::StackId stack, probes::Weight weight, Instant time);

    /// Credits a process, or its route, with its times since it was last settled, and answers them.
    /// After the end that is done once, and only up to the end.
    ProcessTimes settle(const Process& process, Instant now);

    /// Each of these follows a settle().
    void noteRouteDone(const Process& process);
    void noteExit(const Process& process);

    void noteCollection(CollectionKind kind, Nanoseconds pause);

    /// It keeps each shared tree that it has used, and so outlasts only a few.
    [[nodiscard]] bool canChangeTrees() const { return parts_.size() < kMostParts; }

    /// For the figures that it does not keep itself.
    probes::Profile& profile() { return profile_; }

    void end(Instant now) { end_ = now; }

    /// Completes the profile. Every process must have been settled since the end.
    Batched finish();

    /// Frees what it holds for each process. Answers whether all is freed.
    bool release(Batch& batch);

private:
    static constexpr std::size_t kMostParts = 3;

    struct Account {
        Pid pid{};
        ProcessTimes settled;
        ProcessTimes own;  ///< Since the recording began, apart from its work on routes.
        bool isClosed = false;
    };

    /// What it has by the ids of one shared tree.
    struct Part {
        std::shared_ptr<const probes::StackTree> tree;
        Timeline timeline{tree};
        PagedTable<probes::Weight> weights;
        std::unordered_map<probes::FrameId, probes::ProcessTimes> processRows;
        std::unordered_map<probes::FrameId, probes::ProcessTimes> routeRows;
    };

    struct LivingRow {
        probes::ProcessTimes times;
        std::string group;  ///< The row that it joins if busier ones displace it.
    };

    [[nodiscard]] bool isOnTimedRoute(const Process& process) const {
        return request_.timesRoutes && process.isOnRoute();
    }

    Part& part();
    Account& accountOf(const Process& process);
    void open(Account& account, const Process& process) const;
    void close(Account& account, const Process& process);
    void addToGroup(const Process& process, const ProcessTimes& times);
    probes::ProcessTimes& routeRowOf(const Process& process);
    Batched copyStacksOf(const Part& part);
    Batched copyRowsOf(const Part& part, bool areRoutes);

    ProfileRequest request_;
    GuestStacks& stacks_;
    Instant start_;
    std::optional<Instant> end_;
    bool isBeginning_ = true;
    std::size_t begunCount_ = 0;
    probes::Profile profile_;
    PagedTable<Account> accounts_;  ///< By the processes' places in their table.
    std::vector<Part> parts_;
    std::vector<LivingRow> living_;  ///< A heap, with the least busy first.
    std::map<std::pair<bool, std::string>, probes::ProcessTimes> rowsByName_;

    probes::Weight sampled_;
    double sumOfSquares_ = 0;  ///< Of the weights of the samples.
    double total_ = 0;
    double folded_ = 0;
};

}  // namespace spyglass
