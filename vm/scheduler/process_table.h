// Owns the processes, and shows the collectors what they hold.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

class ProcessTable {
public:
    /// A suspended process with no frames yet. The guest object must have all the Process::Slots.
    Process& make(Value object);
    void release(Process& process);

    /// The living process whose guest object this is, or null.
    [[nodiscard]] Process* fromObject(Value object);

    /// The process that a slot names by its table index, or null.
    [[nodiscard]] Process* fromIndex(const Value* slot);

    template <typename Visitor>
    void forEach(const Visitor& visit) {
        for (Process& process : processes_) {
            if (process.state != ProcessState::Vacant) visit(process);
        }
    }

    /// Call this before a process runs or is given a value. Only remembered processes cost a minor
    /// collection anything, so a million parked ones do not lengthen it.
    void remember(Process& process) {
        if (!std::exchange(process.isRemembered, true)) remembered_.push_back(&process);
    }

    void visitYoung(const Heap& heap, RootVisitor& visitor);
    void visitAll(RootVisitor& visitor);

    /// Only its guest object can resume a suspended process, so it lives only as long as that does.
    void markUnlessSuspended(Roots& roots, RootVisitor& marker);
    bool markReachableSuspended(Roots& roots, RootVisitor& marker);
    std::vector<Process*> takeUnreachable() { return std::exchange(unreached_, {}); }

private:
    std::deque<Process> processes_;
    std::vector<Process*> vacant_;
    std::vector<Process*> remembered_;
    std::vector<Process*> unreached_;
    std::int64_t lastPid_ = 0;
};

}  // namespace spyglass
