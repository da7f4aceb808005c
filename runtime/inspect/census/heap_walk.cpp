#include "runtime/inspect/census/heap_walk.h"

#include "vm/vm.h"

namespace spyglass::census {
namespace {

constexpr std::size_t kLongestRun = 256;
constexpr std::size_t kLeastGrowthBytes = std::size_t{8} << 20;

}  // namespace

HeapWalk::HeapWalk(Vm& vm, Paths paths, std::function<void(const Visit&)> observer)
    : SideTracer(vm.allRoots), vm_(vm), paths_(paths), observer_(std::move(observer)) {}

Batched HeapWalk::run(Pace pace) {
    const std::shared_ptr<void> hold = vm_.collector.hold();
    const std::int64_t markingCount = vm_.collector.markingCount();
    const bool pauses = pace == Pace::InBatches && !vm_.clock.isVirtual();
    const std::size_t startBytes = vm_.heap.usedBytes();
    const std::size_t mostBytes = startBytes + std::max(startBytes / 2, kLeastGrowthBytes);
    for (;;) {
        Budget budget = pauses ? Budget::lasting(Batch::kLength, vm_.clock) : Budget();
        isWhole_ = advance(budget);
        if (isWhole_) co_return;
        holdYoung();
        const std::int64_t scavengeCount = vm_.heap.scavengeCount();
        co_yield BatchIsOver();
        if (vm_.collector.markingCount() != markingCount || vm_.heap.usedBytes() > mostBytes)
            co_return;
        if (vm_.heap.scavengeCount() != scavengeCount) followYoung();
    }
}

Batched HeapWalk::release() {
    young_.clear();
    for (; !visits_.empty(); visits_.pop_back()) {
        if (visits_.size() % kLongestRun == 0) co_yield kLongestRun / 4;
    }
    for (; !numbers_.empty(); numbers_.erase(numbers_.begin())) {
        co_yield 1;
    }
    for (Budget budget(kLongestRun); !forget(budget) || !forgetMarks(budget);
         budget = Budget(kLongestRun)) {
        co_yield kLongestRun;
    }
}

void HeapWalk::holdYoung() {
    for (; heldYoungCount_ < young_.size(); ++heldYoungCount_) {
        young_[heldYoungCount_].root = vm_.roots.add(young_[heldYoungCount_].was);
    }
}

/// One may have moved to where another was, so all lose their marks first.
void HeapWalk::followYoung() {
    for (const Young& each : young_) {
        unmark(each.was);
    }
    std::erase_if(young_, [&](Young& each) {
        // If it has become an immediate, any object with no slots will do in its place.
        each.was = each.root->isObject() ? *each.root : vm_.unwindSelector;
        mark(each.was);
        if (each.number >= droppedCount_)
            visits_[each.number - droppedCount_].object = each.was.asObject();
        return !vm_.heap.isYoung(each.was);
    });
    heldYoungCount_ = young_.size();
}

void HeapWalk::reachRoot(Value value, const RootName& name) {
    if (isReached(value)) return;
    if (paths_ == Paths::Dropped) return add(value, Visit::kRoot, 0);
    const auto [entry, isNew] =
        numbers_.try_emplace(name(), static_cast<std::uint32_t>(names_.size()));
    if (isNew) names_.push_back(&entry->first);
    add(value, Visit::kRoot, entry->second);
}

void HeapWalk::add(Value value, std::uint32_t holder, std::size_t place) {
    if (!mark(value)) return;
    const auto number = static_cast<std::uint32_t>(droppedCount_ + visits_.size());
    if (vm_.heap.isYoung(value)) young_.push_back({number, value, nullptr});
    observer_(
        visits_.emplace_back(Visit{value.asObject(), holder, static_cast<std::uint32_t>(place)}));
}

bool HeapWalk::scanSome(Budget& budget) {
    while (scannedCount_ < droppedCount_ + visits_.size()) {
        if (budget.isSpent()) return false;
        Object* object = visitAt(scannedCount_).object;
        const std::span<const Value> slots =
            scannedSlots_ == 0 ? beginScan(object) : object->references();
        const std::size_t end = std::min(slots.size(), scannedSlots_ + kLongestRun);
        budget.spend(Budget::kWorkOfAMiss * (1 + std::min(slots.size(), kLongestRun)));
        for (; scannedSlots_ < end; ++scannedSlots_) {
            add(slots[scannedSlots_], scannedCount_, scannedSlots_);
        }
        if (end < slots.size()) continue;
        scannedSlots_ = 0;
        scannedCount_ += 1;
        if (paths_ == Paths::Kept) continue;
        visits_.pop_front();
        droppedCount_ += 1;
    }
    return true;
}

/// An ephemeron may move while it waits for its key.
std::span<const Value> HeapWalk::beginScan(Object* object) {
    const Root held =
        object->format() == Format::Ephemeron ? vm_.roots.add(object->value()) : nullptr;
    return heldBy(object, true, [this, held, holder = scannedCount_](Object* /*whereItWas*/) {
        if (!held->isObject()) return;
        const std::span<const Value> slots = held->asObject()->references();
        for (std::size_t place = 0; place < std::min(slots.size(), kLongestRun); ++place) {
            add(slots[place], holder, place);
        }
    });
}

}  // namespace spyglass::census
