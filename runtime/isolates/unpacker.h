#pragma once

#include <map>
#include <unordered_map>

#include "runtime/isolates/known_processes.h"
#include "runtime/isolates/parcel.h"

namespace spyglass::isolates {

/// Makes the objects of a parcel in one isolate's heap. Nothing here collects.
class Unpacker {
public:
    Unpacker(Vm& vm, KnownProcesses& processes) : vm_(vm), processes_(processes) {}

    /// Answers the roots. Throws HeapExhausted, or CopyError if a class is no longer what it was.
    std::span<const Value> unpack(ParcelView parcel);

    /// The hashed collections among them, which guest code must rehash, the innermost first.
    [[nodiscard]] const std::vector<Value>& tables() const { return tables_; }
    void forgetTables() { tables_.clear(); }

    Class& classFor(const ClassKey* key) { return *kindFor(key).side; }

    /// Call this when classes have changed.
    void forgetCode();

private:
    struct Kind {
        Class* side = nullptr;
        Root held;
        bool isTable = false;

        /// If the sender's version of the class was another: where each of its slots goes.
        std::optional<std::vector<std::optional<std::size_t>>> slots;
    };

    /// The references that are still to be stored in an object.
    struct Unfilled {
        Object* object;
        const Word* references;
        const Kind* kind;
        std::size_t slotCount;
    };

    Value make(ParcelView parcel);
    Value makePlain(Tag tag);
    Value makeBlock(const Attachment& attachment);
    void fill(const Unfilled& unfilled);
    const Kind& kindFor(const ClassKey* key);
    [[nodiscard]] Value resolve(Word reference) const;
    Word take() { return *next_++; }
    std::string_view takeText();

    Vm& vm_;
    KnownProcesses& processes_;
    std::unordered_map<const ClassKey*, Kind> kinds_;
    std::pair<const ClassKey*, const Kind*> last_;
    std::map<Attachment, Root> linked_;  ///< A closure over the wrapper of each BlockCode.

    const Word* next_ = nullptr;
    std::vector<Value> objects_;
    std::vector<Unfilled> unfilled_;
    std::vector<std::pair<Value, Word>> variables_;  ///< The blocks' own cells, and their values.
    std::vector<Value> roots_;
    std::vector<Value> tables_;
};

}  // namespace spyglass::isolates
