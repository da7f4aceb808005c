#include "vm/base/chores.h"

#include <utility>

namespace spyglass {
namespace {

constexpr Nanoseconds kRestBetweenBatches = 2 * Batch::kLength;

}  // namespace

Chores::Prepared Chores::prepare(Chore chore) {
    Prepared one;
    one.emplace_back([chore = std::move(chore)](Batch& /*batch*/) {
        chore();
        return true;
    });
    return one;
}

void Chores::add(Prepared chores) {
    const std::lock_guard lock(mutex_);
    waiting_.splice(waiting_.end(), chores);
}

Chores::Prepared Chores::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(waiting_, {});
}

void Chores::advanceFirst(Prepared& chores, Batch& batch) {
    Prepared first;
    first.splice(first.end(), chores, chores.begin());
    if (!first.front()(batch)) unfinished_.splice(unfinished_.end(), first);
}

void Chores::beginNew(const VmClock& clock) {
    const bool hadUnfinished = hasUnfinished();
    Batch batch(clock);
    for (Prepared fresh = take(); !fresh.empty();) {
        advanceFirst(fresh, batch);
    }
    if (!hadUnfinished) nextBatchAt_ = clock.now() + kRestBetweenBatches;
}

void Chores::goOn(const VmClock& clock) {
    Batch batch(clock);
    advanceFirst(unfinished_, batch);
    nextBatchAt_ = clock.now() + kRestBetweenBatches;
}

void Chores::finishAll() {
    Batch endless;
    unfinished_.splice(unfinished_.end(), take());
    while (hasUnfinished()) {
        advanceFirst(unfinished_, endless);
    }
}

}  // namespace spyglass
