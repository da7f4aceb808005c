#pragma once

#include <functional>
#include <unordered_map>

#include "runtime/isolates/block_survey.h"
#include "runtime/isolates/known_processes.h"

namespace spyglass::isolates {

/// Copies objects out of one isolate's heap. It runs no guest code, and changes none of them.
class Packer {
public:
    /// Answers the Node's key, or null for a class that the other isolates do not have.
    using KeyFinder = std::function<const ClassKey*(ClassKey)>;

    /// A copy of a lock would exclude nobody, unless what it guards is copied with it.
    enum class Locks : bool { Refuse, Copy };

    Packer(Vm& vm, KnownProcesses& processes, KeyFinder findKey)
        : vm_(vm), processes_(processes), findKey_(std::move(findKey)) {}

    void begin(Locks locks = Locks::Refuse);

    /// Throws CopyError, and has then added nothing.
    void add(Value root);

    /// It is good until the next begin().
    const Parcel& finish();

    /// Call this when classes have changed.
    void forgetCode();

    /// Throws CopyError.
    const ClassKey* keyOf(const Class& side) { return kindOf(side).key; }

private:
    struct Kind {
        const ClassKey* key = nullptr;
        Root held;
        std::vector<bool> dropped;  ///< The slots that mean something only in this isolate.
        bool isProcess = false;
        bool isBehavior = false;
        bool isSemaphore = false;
        bool isMutex = false;
    };

    struct Entry {
        Object* object;
        std::size_t holder;
        std::string_view variable;  ///< Of a block, through which it was reached.
        const BlockSurvey* onlyFor = nullptr;
    };

    static constexpr std::size_t kNoHolder = ~std::size_t{0};

    Word refer(Value value, std::string_view variable = {});
    void write(Object* object, const BlockSurvey* onlyFor);
    void writePlain(Object* object, const BlockSurvey* onlyFor, const Kind& kind);
    void writeBlock(Closure block);
    void writeProcess(Value process);
    void writeBytes(std::size_t length, std::span<const std::byte> bytes);
    void writeResource(Value handle);
    const Kind& kindOf(const Class& side);
    [[noreturn]] void refuse() const;

    Vm& vm_;
    KnownProcesses& processes_;
    KeyFinder findKey_;
    std::vector<std::unique_ptr<Kind>> kinds_;             ///< By the indices of their classes.
    std::unordered_map<std::size_t, BlockSurvey> blocks_;  ///< By the serials of their Codes.

    Parcel parcel_;
    Locks locks_ = Locks::Refuse;
    std::vector<Entry> entries_;
    std::unordered_map<Object*, std::size_t> numbers_;  ///< Only once there are many entries.
    std::vector<Word> roots_;
    std::size_t current_ = kNoHolder;
};

}  // namespace spyglass::isolates
