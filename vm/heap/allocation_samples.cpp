#include "vm/heap/allocation_samples.h"

#include <new>
#include <utility>

#include "vm/heap/scavenger.h"

namespace spyglass {

void AllocationSamples::add(const Sample& sample) try {
    if (sample.object->has(Object::Old)) {
        old_.push_back(sample);
    } else {
        young_.push_back(sample);
    }
} catch (const std::bad_alloc&) {
    return;  // One sample fewer is better than an allocation that fails for it.
}

void AllocationSamples::followSurvivors() {
    for (Sample each : std::exchange(young_, {})) {
        each.object = Scavenger::newPlaceOf(each.object);
        if (each.object != nullptr) add(each);
    }
}

bool AllocationSamples::dropUnmarked(std::size_t& cursor, Budget& budget) {
    return eraseSome(old_, cursor, budget, [&](const Sample& each) {
        budget.spend(Budget::kWorkOfAMiss);
        return each.object->isWhite();
    });
}

std::unordered_map<std::int64_t, std::size_t> AllocationSamples::oldBytesByPid() const {
    std::unordered_map<std::int64_t, std::size_t> bytes;
    for (const Sample& each : old_) {
        bytes[each.pid] += each.bytes;
    }
    return bytes;
}

}  // namespace spyglass
