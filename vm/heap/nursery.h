// Where objects are born: two halves, of which one is in use. A minor collection copies the living
// to the other half, or to the old space if they have been copied once already.
//
//   begin        survivors' end          top              limit         end
//   | survivors  | newer objects         | free           | reserve     |
//
// The reserve serves whatever is allocated between reaching the limit and the next poll.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "vm/heap/mapping.h"
#include "vm/object/object.h"

namespace spyglass {

class Nursery {
public:
    /// Anything larger is born old, and never copied.
    static constexpr std::size_t kMaxObjectBytes = std::size_t{64} << 10;

    /// Survivors beyond this much go straight to the old space.
    static constexpr std::size_t kMaxSurvivorBytes = std::size_t{512} << 10;

    static constexpr std::size_t kBoundless = ~std::size_t{0};

    /// `roomBytes` is how much may be allocated between two collections.
    explicit Nursery(std::size_t roomBytes);

    void* tryAllocate(std::size_t bytes) { return bump(bytes, limit_); }
    void* tryAllocateFromReserve(std::size_t bytes) { return bump(bytes, begin_ + halfBytes_); }

    [[nodiscard]] bool hasRoomFor(std::size_t bytes) const {
        return top_ + bytes <= survivorsEnd_ + roomBytes_;
    }

    [[nodiscard]] std::size_t roomBytes() const { return roomBytes_; }
    [[nodiscard]] std::size_t mostRoomBytes() const { return mostRoomBytes_; }

    /// For just after a collection. It never has more room than it began with.
    void setRoom(std::size_t bytes);

    /// Once it has handed out this much more, tryAllocate() fails, and so forces the slow path.
    void allow(std::size_t bytes);
    [[nodiscard]] std::size_t spentAllowance() const {
        return spentBefore_ + static_cast<std::size_t>(top_ - spendingFrom_);
    }

    /// True of every young object, and by chance of a few immediates.
    [[nodiscard]] bool mayContain(Value value) const {
        return value.bits() - std::bit_cast<std::uint64_t>(memory_) < totalBytes_;
    }

    [[nodiscard]] const std::byte* memory() const { return memory_; }
    [[nodiscard]] std::size_t totalBytes() const { return totalBytes_; }
    [[nodiscard]] std::size_t offsetOf(const void* address) const {
        return static_cast<std::size_t>(static_cast<const std::byte*>(address) - memory_);
    }

    [[nodiscard]] const void* topAddress() const { return static_cast<const void*>(&top_); }
    [[nodiscard]] const void* limitAddress() const { return static_cast<const void*>(&limit_); }

    [[nodiscard]] std::byte* begin() const { return begin_; }
    [[nodiscard]] std::byte* survivorsEnd() const { return survivorsEnd_; }
    [[nodiscard]] std::byte* top() const { return top_; }
    [[nodiscard]] std::size_t usedBytes() const { return static_cast<std::size_t>(top_ - begin_); }

    template <typename Visitor>
    void forEachObject(const Visitor& visit) const {
        for (std::byte* next = begin_; next < top_;) {
            auto* object = reinterpret_cast<Object*>(next);
            next += object->byteSize();
            visit(object);
        }
    }

    /// Starts to fill the other half.
    void flip();

    /// Ends a collection: all that is here now has survived.
    void reopen();

private:
    void setLimit();

    void* bump(std::size_t bytes, const std::byte* bound) {
        std::byte* start = top_;
        if (start + bytes > bound) [[unlikely]] {
            return nullptr;
        }
        top_ = start + bytes;
        if (start == nullptr) __builtin_unreachable();  // Spares the caller its test for null.
        return start;
    }

    std::byte* top_ = nullptr;
    std::byte* limit_ = nullptr;
    std::byte* memory_ = nullptr;
    std::size_t roomBytes_;
    std::size_t mostRoomBytes_ = roomBytes_;
    std::size_t halfBytes_;
    std::size_t totalBytes_;
    std::byte* begin_ = nullptr;
    std::byte* survivorsEnd_ = nullptr;
    std::size_t allowance_ = kBoundless;
    std::size_t spentBefore_ = 0;  ///< The part of the allowance used before the last collection.
    std::byte* spendingFrom_ = nullptr;
    Mapping mapping_;
};

}  // namespace spyglass
