#pragma once

#include <functional>
#include <list>
#include <mutex>

#include "vm/base/batch.h"

namespace spyglass {

/// Work that other threads leave for the VM's thread. The poll does it between two instructions,
/// whatever is running, so it may look at every process and at the heap, and make processes ready.
/// It may come in the middle of an atomic method, so it must not change what guest code sees.
///
/// Chores begin in order. One that is not done in its first batch takes turns with the other
/// unfinished ones, which get a third of a busy VM's time, and all of an idle one's.
class Chores {
public:
    using Chore = std::function<void()>;

    /// Works until the batch is over, and answers whether it is done.
    using LongChore = std::function<bool(Batch&)>;

    /// Chores that can be added later with no allocation, and so without fail.
    using Prepared = std::list<LongChore>;

    static Prepared prepare(Chore chore);

    // These two are safe from any thread.
    void add(Chore chore) { add(prepare(std::move(chore))); }
    void add(Prepared chores);

    void beginNew(const VmClock& clock);

    [[nodiscard]] bool hasUnfinished() const { return !unfinished_.empty(); }

    /// When a busy VM is to call goOn() next.
    [[nodiscard]] Instant nextBatchAt() const { return nextBatchAt_; }
    void goOn(const VmClock& clock);

    /// For a VM that will run no more guest code.
    void finishAll();

private:
    Prepared take();
    void advanceFirst(Prepared& chores, Batch& batch);

    std::mutex mutex_;
    Prepared waiting_;
    Prepared unfinished_;
    Instant nextBatchAt_;
};

}  // namespace spyglass
