// Owns the processes, and shows the collectors what they hold.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

class ProcessTable {
public:
    explicit ProcessTable(Heap& heap) : heap_(heap) {}

    /// A suspended process with no frames yet. The guest object must have every Process::Slot.
    Process& make(Value object);
    void release(Process& process);

    /// The next process gets the pid after this.
    void countFrom(std::int64_t pid) { lastPid_ = pid; }

    /// The living process whose guest object this is, or null.
    [[nodiscard]] Process* fromObject(Value object) {
        Process* process = fromIndex(kernelSlot(object, Process::TableIndex));
        return process != nullptr && process->object == object ? process : nullptr;
    }

    /// The process that a slot names by its table index, or null.
    [[nodiscard]] Process* fromIndex(const Value* slot) {
        if (slot == nullptr || !slot->isInteger()) return nullptr;
        const auto index = static_cast<std::size_t>(slot->asInteger());
        return index < count_ && at(index).isAlive() ? &at(index) : nullptr;
    }

    [[nodiscard]] std::size_t livingCount() const { return count_ - vacant_.size(); }

    /// Every index below the size has a process, though it may be vacant.
    [[nodiscard]] std::size_t size() const { return count_; }
    Process& at(std::size_t index) { return (*pages_[index / kPageSize])[index % kPageSize]; }

    /// Whether the collector is about to end it. What follows here leaves such a process out.
    [[nodiscard]] bool isGarbage(const Process& process) const {
        return process.state == ProcessState::Suspended && heap_.isDead(process.object);
    }

    template <typename Visitor>
    void forEach(const Visitor& visit) {
        for (std::size_t index = 0; index < count_; ++index) {
            if (at(index).state != ProcessState::Vacant && !isGarbage(at(index))) visit(at(index));
        }
    }

    /// For a walk in batches: each place below size() has a living process, or else null. A process
    /// keeps its place for life, and one that is made meanwhile may get any.
    [[nodiscard]] Process* livingAt(std::size_t index) {
        return at(index).isAlive() && !isGarbage(at(index)) ? &at(index) : nullptr;
    }

    /// Call this before a process runs or is given a value. Only remembered processes cost a minor
    /// collection anything, so a million parked ones do not lengthen it.
    void remember(Process& process) {
        if (!process.isRemembered) rememberNew(process);
    }

    void visitYoung(RootVisitor& visitor);
    void visitAll(RootVisitor& visitor);

private:
    /// Processes never move, so the table grows a page at a time.
    static constexpr std::size_t kPageSize = 64;
    using Page = std::array<Process, kPageSize>;

    /// What one with a few frames costs a minor collection.
    static constexpr std::size_t kWorkOfAProcess = 192;

    void rememberNew(Process& process);

    Heap& heap_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::size_t count_ = 0;
    std::deque<Process*> vacant_;  ///< A vector would copy a million at once when it doubles.
    std::vector<Process*> remembered_;
    std::int64_t lastPid_ = 0;
};

}  // namespace spyglass
