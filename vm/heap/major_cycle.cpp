#include "vm/heap/major_cycle.h"

#include <cstdlib>

#include "vm/heap/heap_verifier.h"
#include "vm/heap/old_space.h"
#include "vm/heap/scavenger.h"
#include "vm/object/views.h"

namespace spyglass {
namespace {

/// Destroying a resource may take a system call.
constexpr std::size_t kWorkOfAResource = 512;

std::size_t addedBytes(const OldSpace& space) {
    return space.usedBytes() + space.freedBytes();
}

/// The C library sorts freed blocks only when a large one is wanted, and then thousands at once. So
/// each slice that has freed some asks for one, and pays for its own.
void sortFreedMemory() {
    constexpr std::size_t kLargerThanItsCaches = 4096;
    void* volatile block = std::malloc(kLargerThanItsCaches);
    std::free(block);
}

}  // namespace

MajorCycle::MajorCycle(Heap& heap, Roots& roots, std::deque<Value>& mourners)
    : heap_(heap),
      roots_(roots),
      mourners_(mourners),
      marker_(roots, heap.nursery_, ++heap.cycle_),
      addedBefore_(addedBytes(*heap.old_)) {
    addedBefore_ += Scavenger(heap, Scavenger::Promotion::Everything).run(roots);
    heap.setMarker(&marker_);
    for (const Value mourner : mourners) {
        marker_.shade(mourner);
    }
}

MajorCycle::~MajorCycle() {
    heap_.setMarker(nullptr);
}

/// The last step has a slice to itself. If that is not enough, marking goes on and it tries again.
bool MajorCycle::mark(Budget& budget) {
    if (marker_.isFiring()) marker_.fireSome(budget, mourners_);
    if (marker_.isFiring()) return false;
    if (!std::exchange(hasRunDry_, false) && !budget.isEndless()) {
        hasRunDry_ = marker_.advance(budget);
        return false;
    }
    Scavenger(heap_, Scavenger::Promotion::Everything).run(roots_);
    if (!marker_.finish(budget, mourners_)) return false;
    if (heap_.options_.stress) HeapVerifier(heap_).checkMarks(roots_);
    heap_.setMarker(nullptr);
    heap_.isClearing_ = true;
    roots_.beginDropping();
    phase_ = Phase::Clearing;
    return true;
}

bool MajorCycle::clear(Budget& budget) {
    if (!marker_.clearWeak(budget) || !roots_.dropUnmarked(budget) || !dropHandles(budget) ||
        !heap_.samples_.dropUnmarked(sampleCursor_, budget) || !marker_.forget(budget)) {
        sortFreedMemory();
        return false;
    }
    heap_.isClearing_ = false;
    heap_.externalBytes_ = roots_.heldBytes() + resourceBytes_;
    heap_.old_->beginSweep();
    phase_ = Phase::Sweeping;
    return true;
}

bool MajorCycle::dropHandles(Budget& budget) {
    return eraseSome(heap_.handles_, handleCursor_, budget, [&](const Heap::Handle& handle) {
        const bool isDead = handle.object->isWhite();
        budget.spend(isDead ? kWorkOfAResource : Budget::kWorkOfAMiss);
        if (!isDead) resourceBytes_ += handle.resource->heldBytes();
        return isDead;
    });
}

bool MajorCycle::sweep(Budget& budget) {
    if (!heap_.old_->sweep(budget)) return false;
    phase_ = Phase::Trimming;
    return true;
}

std::size_t MajorCycle::lastingBytes() const {
    return heap_.heldBytes() - (addedBytes(*heap_.old_) - addedBefore_);
}

}  // namespace spyglass
