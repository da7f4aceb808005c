// The heap of one VM: a copying nursery over an old space that never moves an object.
//
// The rules:
//  - Allocation never collects. When the nursery is nearly full the heap asks for attention, and
//    the interpreter collects at its next poll, which follows every primitive. So C++ may hold bare
//    values across any number of allocations, and needs a root only across guest code.
//  - Every store of a pointer into an object goes through store() or noteStores().
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "vm/heap/nursery.h"
#include "vm/object/object.h"

namespace spyglass {

class Attention;
class OldSpace;
class Resource;

/// An old object never moves. Literals, symbols and classes are born old.
enum class Age : std::uint8_t { Young, Old };

/// Thrown for a large object that would take the heap past its limit. A primitive may let it
/// escape, provided that it has changed nothing yet: it is run again after a full collection.
struct HeapExhausted : std::bad_alloc {};

/// A primitive that takes this token, after its `Vm&`, may collect. No other does.
struct MayCollect {};

struct HeapOptions {
    std::size_t maxBytes = 0;  ///< 0 means half of the memory of the machine or the cgroup.
    std::size_t nurseryBytes = std::size_t{4} << 20;

    /// Collect at the first poll after every allocation, poison dead registers, and verify.
    bool stress = false;
};

class Heap {
public:
    Heap(const HeapOptions& options, Attention& attention);
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    /// Slots and pointer elements start as nil, and raw elements as zero.
    [[gnu::always_inline]] Object* allocate(Shape shape, std::size_t length = 0,
                                            Age age = Age::Young) {
        const bool isUsual = age == Age::Young && length <= kLongestQuickObject;
        Object* object = isUsual ? tryAllocate(shape, shape.byteSize(length)) : nullptr;
        if (object == nullptr) [[unlikely]] {
            object = allocateChecked(shape, length, age);
        }
        fill(object, shape, length);
        return object;
    }

    /// An object with nothing but its header set, which may be old. It never fails for the limit.
    Object* allocateUnfilled(Shape shape, std::size_t bytes, Age age = Age::Young);

    /// The interpreter's fast path: a young object with nothing but its header set, or null.
    Object* tryAllocate(Shape shape, std::size_t bytes) {
        void* memory = nursery_.tryAllocate(bytes);
        return memory == nullptr ? nullptr : new (memory) Object(shape);
    }

    /// The write barrier. `slot` is one of `holder`'s.
    void store(Object* holder, Value& slot, Value value) {
        assert(&slot >= holder->words() && &slot < holder->words() + holder->references().size());
        slot = value;
        if (needsRemembering(holder, value)) [[unlikely]] {
            noteStore(holder, slot);
        }
    }

    /// The barrier's test alone, for a handler that leaves the rest to its slow path.
    [[nodiscard]] bool needsRemembering(const Object* holder, Value value) const {
        return holder->has(Object::Old) && nursery_.mayContain(value);
    }

    void noteStore(Object* holder, const Value& slot);

    /// The barrier for a run of slots that has just been written in bulk.
    void noteStores(Object* holder, std::span<const Value> slots) {
        if (holder->has(Object::Old)) noteStoresInOld(holder, slots);
    }

    /// A writable copy with an identity of its own.
    Object* clone(Object* original);

    std::uint32_t identityHash(Object* object) {
        return object->hash() != 0 ? object->hash() : giveHash(object);
    }

    /// Ties the life of a resource to an object of the Native format.
    void adopt(Object* handle, std::unique_ptr<Resource> resource);

    [[nodiscard]] bool isYoung(Value value) const {
        return value.isObject() && nursery_.mayContain(value);
    }

    /// The index of a young object's first word within the nursery.
    [[nodiscard]] std::size_t youngWordOf(const Object* young) const {
        return nursery_.offsetOf(young) / sizeof(Value);
    }
    [[nodiscard]] std::size_t youngWordCount() const {
        return nursery_.totalBytes() / sizeof(Value);
    }

    [[nodiscard]] const HeapOptions& options() const { return options_; }
    [[nodiscard]] std::size_t usedBytes() const;
    [[nodiscard]] std::size_t allocatedBytes() const { return freedBytes_ + usedBytes(); }

    /// Throws HeapExhausted unless the limit leaves room for this much more. A primitive asks
    /// before it builds something large outside the heap.
    void requireRoom(std::size_t bytes) const;

    /// What an Observer gets: an object with only its header set, and the bytes allocated since the
    /// last call. It answers how many bytes may pass before the next, and must not allocate.
    struct Allocation {
        Object* object;
        Age age;
        std::size_t bytes;
        std::size_t unseenBytes;
    };
    using Observer = std::function<std::size_t(const Allocation&)>;
    void setObserver(Observer observer);
    void observeNextAllocation() { nursery_.allow(0); }

    /// Brings the next major collection nearer, for memory outside the heap that only it can free.
    void noteExternal(std::size_t bytes);

    /// Kept only for assertions: it is false inside a primitive that does not take MayCollect.
    bool mayCollect = true;

private:
    friend class Collector;
    friend class HeapVerifier;
    friend class Scavenger;

    struct Handle {
        Object* object;
        std::unique_ptr<Resource> resource;
    };

    static constexpr std::size_t kLeastMajorThreshold = std::size_t{16} << 20;

    static constexpr std::size_t kLongestQuickObject = 4096;

    [[gnu::always_inline]] static void fill(Object* object, Shape shape, std::size_t length) {
        Value* const lengthWord = std::fill_n(object->words(), shape.slotCount(), Value::nil());
        if (!shape.isIndexable()) return;
        *lengthWord = Value::integer(static_cast<std::int64_t>(length));
        if (shape.format() <= Format::Weak) {
            std::fill_n(lengthWord + 1, length, Value::nil());
        } else if (!object->has(Object::Large)) {  // A large object starts as zeros.
            std::fill(lengthWord + 1, object->words() + (shape.byteSize(length) / 8) - 1,
                      Value::fromBits(0));
        }
    }

    void noteStoresInOld(Object* holder, std::span<const Value> slots);
    std::uint32_t giveHash(Object* object);
    Object* allocateChecked(Shape shape, std::size_t length, Age age);
    Object* allocateSlowly(Shape shape, std::size_t bytes, bool isYoung);
    [[nodiscard]] bool isMajorDue() const;

    Nursery nursery_;
    HeapOptions options_;
    Attention& attention_;
    Observer observer_;
    std::unique_ptr<OldSpace> old_;
    std::vector<Object*> remembered_;
    std::vector<Handle> handles_;
    std::size_t freedBytes_ = 0;
    std::size_t externalBytes_ = 0;
    std::size_t majorThreshold_ = kLeastMajorThreshold;
    std::uint32_t hashState_ = 1;
};

}  // namespace spyglass
