#include "runtime/inspect/census/heap_walk.h"

namespace spyglass::census {

void HeapWalk::reachRoot(Value value, const RootName& name) {
    if (isReached(value)) return;
    const auto [entry, isNew] =
        numbers_.try_emplace(name(), static_cast<std::uint32_t>(names_.size()));
    if (isNew) names_.push_back(&entry->first);
    add(value, Visit::kRoot, entry->second);
}

void HeapWalk::add(Value value, std::uint32_t holder, std::size_t place) {
    if (!marks_.add(value)) return;
    visits_.push_back({value.asObject(), holder, static_cast<std::uint32_t>(place)});
}

void HeapWalk::drain() {
    for (; scannedCount_ < visits_.size(); ++scannedCount_) {
        scan(visits_[scannedCount_].object, true,
             [this, holder = scannedCount_](std::span<const Value> values) {
                 for (std::size_t place = 0; place < values.size(); ++place) {
                     add(values[place], holder, place);
                 }
             });
    }
}

}  // namespace spyglass::census
