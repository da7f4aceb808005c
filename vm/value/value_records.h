// What the value tracker knows of each object that only one process can reach. A shared object has
// no record, so the records follow the live objects, and end with them.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "vm/heap/heap.h"

namespace spyglass {

struct ShadowStack;

enum class RecordId : std::uint32_t { None };

/// A line of one of the tracker's methods.
struct Site {
    std::uint32_t method = 0;
    std::uint32_t line = 0;
};

struct ValueRecord {
    static constexpr std::uint32_t kNoAnchor = ~0U;

    Object* object = nullptr;  ///< Null once it is retired.
    ShadowStack* stack = nullptr;
    std::uint64_t serial = 0;  ///< Its owner is the deepest activation that began before this.
    std::int64_t pending = 0;  ///< The writes to it that its owner has yet to classify.

    /// The depth of the shallowest owner of an object that it has been stored into.
    std::uint32_t anchor = kNoAnchor;
    Site site;
    bool isReached = false;
    bool isListedYoung = false;
};

class ValueRecords {
public:
    explicit ValueRecords(const Heap& heap);

    ValueRecord& operator[](RecordId id) { return records_[static_cast<std::size_t>(id)]; }

    RecordId add(Object* object);

    [[nodiscard]] std::size_t bytes() const {
        constexpr std::size_t kBytesOfOldEntry = 40;
        return (records_.size() * sizeof(ValueRecord)) + (old_.size() * kBytesOfOldEntry);
    }

    [[nodiscard]] RecordId find(Value value) const {
        if (!value.isObject()) return RecordId::None;
        return heap_.isYoung(value) ? young_[heap_.youngWordOf(value.asObject())] : findOld(value);
    }

    /// Parts the record from its object. Its id stays taken until free().
    void retire(ValueRecord& record);
    void free(RecordId id) { free_.push_back(id); }

    /// Call these once a collection has found the live objects, while the dead can still be read.
    [[nodiscard]] std::vector<RecordId> deadYoung();
    [[nodiscard]] std::vector<RecordId> deadOld() const;

    /// Once the dead young have been retired.
    void followSurvivors();

private:
    [[nodiscard]] RecordId findOld(Value value) const;
    void index(RecordId id, Object* object);

    const Heap& heap_;
    std::vector<ValueRecord> records_{1};
    std::vector<RecordId> free_;
    std::vector<RecordId> young_;  ///< One for each word of the nursery.
    std::vector<RecordId> listedYoung_;
    std::unordered_map<const Object*, RecordId> old_;
};

}  // namespace spyglass
