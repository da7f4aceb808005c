#include "vm/value/value_records.h"

#include <algorithm>
#include <utility>

#include "vm/heap/scavenger.h"

namespace spyglass {

ValueRecords::ValueRecords(const Heap& heap) : heap_(heap), young_(heap.youngWordCount()) {}

RecordId ValueRecords::add(Object* object) {
    if (free_.empty()) {
        free_.push_back(static_cast<RecordId>(records_.size()));
        records_.emplace_back();
    }
    const RecordId id = free_.back();
    free_.pop_back();
    (*this)[id] = {.isListedYoung = (*this)[id].isListedYoung};
    index(id, object);
    return id;
}

void ValueRecords::index(RecordId id, Object* object) {
    ValueRecord& record = (*this)[id];
    record.object = object;
    if (!heap_.isYoung(object->value())) {
        old_[object] = id;
        return;
    }
    young_[heap_.youngWordOf(object)] = id;
    if (!std::exchange(record.isListedYoung, true)) listedYoung_.push_back(id);
}

RecordId ValueRecords::findOld(Value value) const {
    const auto found = old_.find(value.asObject());
    return found == old_.end() ? RecordId::None : found->second;
}

void ValueRecords::retire(ValueRecord& record) {
    const Object* object = std::exchange(record.object, nullptr);
    if (heap_.isYoung(object->value())) {
        young_[heap_.youngWordOf(object)] = RecordId::None;
    } else {
        old_.erase(object);
    }
}

std::vector<RecordId> ValueRecords::deadYoung() {
    // Since it was listed, a record may have been retired, and even given to an old object.
    std::erase_if(listedYoung_, [&](RecordId id) {
        ValueRecord& record = (*this)[id];
        record.isListedYoung = record.object != nullptr && heap_.isYoung(record.object->value());
        return !record.isListedYoung;
    });
    std::vector<RecordId> dead;
    std::ranges::copy_if(listedYoung_, std::back_inserter(dead), [&](RecordId id) {
        return Scavenger::newPlaceOf((*this)[id].object) == nullptr;
    });
    return dead;
}

std::vector<RecordId> ValueRecords::deadOld() const {
    std::vector<RecordId> dead;
    for (const auto& [object, id] : old_) {
        if (!object->has(Object::Marked)) dead.push_back(id);
    }
    return dead;
}

void ValueRecords::followSurvivors() {
    for (const RecordId id : std::exchange(listedYoung_, {})) {
        ValueRecord& record = (*this)[id];
        record.isListedYoung = false;
        if (record.object == nullptr) continue;
        Object* moved = Scavenger::newPlaceOf(record.object);
        retire(record);
        index(id, moved);
    }
}

}  // namespace spyglass
