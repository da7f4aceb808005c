#include "vm/heap/root_set.h"

#include <algorithm>
#include <iterator>

namespace spyglass {

Root RootSet::add(Value value) {
    auto slot = std::make_shared<Value>(value);
    if (!value.isObject()) return slot;
    if (young_.size() + old_.size() >= purgeSize_) purge();
    young_.emplace_back(slot);
    return slot;
}

/// Frees dropped roots, which could otherwise pile up while no collection runs.
void RootSet::purge() {
    for (Slots* slots : {&young_, &old_}) {
        std::erase_if(*slots, [](const auto& slot) { return slot.expired(); });
    }
    purgeSize_ = std::max(kLeastPurgeSize, 2 * (young_.size() + old_.size()));
}

void RootSet::visitYoung(const Heap& heap, RootVisitor& visitor) {
    std::erase_if(young_, [&](const std::weak_ptr<Value>& each) {
        const std::shared_ptr<Value> slot = each.lock();
        if (slot == nullptr) return true;
        visitor.visit(*slot);
        if (heap.isYoung(*slot)) return false;
        old_.push_back(each);
        return true;
    });
}

/// It goes backwards, since a purge meanwhile moves roots towards the front.
bool RootSet::visitSomeOld(std::size_t& cursor, Budget& budget, RootVisitor& visitor) {
    for (cursor = std::min(cursor, old_.size()); cursor > 0 && !budget.isSpent();) {
        budget.spend(Budget::kWorkOfAMiss);
        if (const std::shared_ptr<Value> slot = old_[--cursor].lock()) visitor.visit(*slot);
    }
    return cursor == 0;
}

void RootSet::visitAll(RootVisitor& visitor) {
    // The visitor may put a young object in the place of an old one.
    std::ranges::move(old_, std::back_inserter(young_));
    old_.clear();
    for (const std::weak_ptr<Value>& each : young_) {
        if (const std::shared_ptr<Value> slot = each.lock()) visitor.visit(*slot);
    }
}

}  // namespace spyglass
