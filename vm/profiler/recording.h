// One profile in the making. It adds up weights by the ids of the VM's shared tree, and copies the
// stacks that it has used into a tree of its own when it ends, or when the shared one starts anew.
#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "vm/heap/collector.h"
#include "vm/profiler/guest_stacks.h"
#include "vm/profiler/profile_request.h"

namespace spyglass {

class Recording {
public:
    Recording(const ProfileRequest& request, GuestStacks& stacks, ProcessTable& processes,
              Instant now);

    [[nodiscard]] const ProfileRequest& request() const { return request_; }
    [[nodiscard]] bool is(probes::ProfileMode mode) const { return request_.mode == mode; }
    [[nodiscard]] bool covers(Pid pid) const { return request_.only.value_or(pid) == pid; }

    void charge(probes::StackId stack, probes::Weight weight, Precision precision);

    /// Undoes as much of an exact charge as the stack has had.
    void takeBack(probes::StackId stack, probes::Weight weight);

    /// Credits a process, or its route, with its times since it was last settled, and answers them.
    ProcessTimes settle(const Process& process, Instant now);

    /// Each of these follows a settle().
    void noteRouteDone(const Process& process);
    void noteExit(const Process& process);

    void noteCollection(CollectionKind kind, Nanoseconds pause);

    /// Copies the stacks in use out of the shared tree, whose ids it then no longer needs.
    void copyOut();

    /// Every process must have been settled.
    probes::Profile finish(ProcessTable& processes, Instant now) &&;

private:
    struct Account {
        Pid pid{};
        ProcessTimes settled;
        ProcessTimes own;  ///< Since the recording began, apart from its work on routes.
    };

    Account& accountOf(const Process& process);
    probes::ProcessTimes& routeRowOf(const Process& process);
    void copyStacksOut();
    void listLivingProcesses(ProcessTable& processes);

    ProfileRequest request_;
    GuestStacks& stacks_;
    Instant start_;
    probes::Profile profile_;
    std::vector<Account> accounts_;  ///< By the processes' places in their table.
    std::map<std::pair<bool, std::string>, probes::ProcessTimes> rowsByName_;

    // By the ids of the shared tree.
    std::vector<probes::Weight> weights_;
    std::unordered_map<probes::FrameId, probes::ProcessTimes> processRows_;
    std::unordered_map<probes::FrameId, probes::ProcessTimes> routeRows_;

    probes::Weight sampled_;
    double sumOfSquares_ = 0;  ///< Of the weights of the samples.
    double total_ = 0;
};

}  // namespace spyglass
