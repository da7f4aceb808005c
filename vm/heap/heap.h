// The heap of one VM: a copying nursery over an old space that never moves an object.
//
// The rules:
//  - Allocation never collects. When the nursery is nearly full the heap asks for attention, and
//    the interpreter collects at its next poll, which follows every primitive. So C++ may hold bare
//    values across any number of allocations, and needs a root only across guest code.
//  - Every store of a pointer into an object goes through store() or noteStores().
//  - Guest code runs in the middle of a major collection (collector.h). So the elements of a weak
//    object are read only after clearDead(), and a table of the VM's that takes in an old object
//    calls keepAlive().
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "vm/heap/allocation_samples.h"
#include "vm/heap/nursery.h"
#include "vm/object/object.h"

namespace spyglass {

class Attention;
class Marker;
class OldSpace;
class Resource;
class Roots;
class RootVisitor;

/// An old object never moves. Literals, symbols and classes are born old.
enum class Age : std::uint8_t { Young, Old };

/// Thrown for a large object that would take the heap past its limit. A primitive may let it
/// escape, provided that it has changed nothing yet: it is run again after a full collection.
struct HeapExhausted : std::bad_alloc {};

/// A primitive that takes this token, after its `Vm&`, may collect. No other does.
struct MayCollect {};

struct HeapOptions {
    std::size_t maxBytes = 0;  ///< 0 means half of the memory of the machine or the cgroup.

    /// If all of it survives, the minor pause must still keep to the bound.
    std::size_t nurseryBytes = std::size_t{1} << 20;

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

    /// The same for a small object, whose stores need no barrier until the next poll.
    Object* allocateUnbarred(Shape shape, std::size_t bytes);

    /// The addresses of what tryAllocate(), needsRemembering() and isMarking() use.
    struct FastPaths {
        const void* top;
        const void* limit;
        const void* barrierStart;
        const void* barrierBytes;
        const void* marker;
    };
    [[nodiscard]] FastPaths fastPaths() const;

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

    /// The barrier's test alone, for a handler that leaves the rest to its slow path. The range is
    /// the nursery's, and that of all objects while marking lasts.
    [[nodiscard]] bool needsRemembering(const Object* holder, Value value) const {
        return holder->has(Object::Old) && value.bits() - barrierStart_ < barrierBytes_;
    }

    void noteStore(Object* holder, const Value& slot);

    /// The barrier for a run of slots that has just been written in bulk.
    void noteStores(Object* holder, std::span<const Value> slots) {
        if (holder->has(Object::Old)) noteStoresInOld(holder, slots);
    }

    /// The barrier for a store outside the heap that no minor collection will see.
    void keepAlive(Value value) {
        if (marker_ != nullptr) [[unlikely]] {
            shade(value);
        }
    }

    [[nodiscard]] bool isMarking() const { return marker_ != nullptr; }

    /// Whether weak references to the dead are being cleared, and so may still be found.
    [[nodiscard]] bool isClearing() const { return isClearing_; }
    [[nodiscard]] bool isDead(Value value) const {
        return isClearing_ && value.isObject() && value.asObject()->isWhite();
    }

    /// Call this before reading elements of an object that may be weak.
    void clearDead(const Object* holder, std::span<Value> elements) const {
        if (holder->format() != Format::Weak || !isClearing_) return;
        std::ranges::replace_if(elements, [&](Value each) { return isDead(each); }, Value::nil());
    }

    /// While this stays the same, no object has moved.
    [[nodiscard]] std::int64_t scavengeCount() const { return scavengeCount_; }

    /// The number of the latest major cycle. What is outside the heap has it as its mark.
    [[nodiscard]] std::uint64_t cycle() const { return cycle_; }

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
    [[nodiscard]] std::size_t allocatedBytes() const;
    [[nodiscard]] const AllocationSamples& samples() const { return samples_; }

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

    /// Brings the next minor collection nearer, for this many more slots that it will look at.
    void noteMinorWork(std::size_t work) {
        minorWork_ += work;
        if (minorWork_ > kMostMinorWork) [[unlikely]] {
            requestMinor();
        }
    }

    /// Says who is allocating. It must not allocate.
    std::function<std::int64_t()> currentPid = [] { return 0; };

    /// Told of a store into a Cell that is being watched.
    std::function<void(Value)> onWatchedStore;

    /// Kept only for assertions: it is false inside a primitive that does not take MayCollect.
    bool mayCollect = true;

private:
    friend class Collector;
    friend class HeapVerifier;
    friend class MajorCycle;
    friend class Scavenger;

    struct Handle {
        Object* object;
        std::unique_ptr<Resource> resource;
    };

    static constexpr std::size_t kMostMinorWork = 160'000;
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
    void noteOld(Object* object);
    void shade(Value value);
    void setMarker(Marker* marker);

    /// As Roots::visitYoung(), but while marking lasts it also marks what they hold.
    void visitYoungRoots(Roots& roots, RootVisitor& visitor);

    /// The old space and what is outside it: as they are, and all that was ever added to them.
    [[nodiscard]] std::size_t heldBytes() const;
    [[nodiscard]] std::size_t grownBytes() const;

    void requestMinor();
    void requestCollectionAfter(std::size_t bytes) { majorThreshold_ = grownBytes() + bytes; }
    [[nodiscard]] bool isMajorDue() const { return grownBytes() > majorThreshold_; }

    Nursery nursery_;
    std::uint64_t barrierStart_ = 0;
    std::uint64_t barrierBytes_ = 0;
    HeapOptions options_;
    Attention& attention_;
    Observer observer_;
    std::unique_ptr<OldSpace> old_;
    Marker* marker_ = nullptr;
    std::vector<Object*> remembered_;
    std::deque<Handle> handles_;
    AllocationSamples samples_;
    std::size_t minorWork_ = 0;
    std::size_t freedYoungBytes_ = 0;
    std::size_t externalBytes_ = 0;
    std::size_t notedBytes_ = 0;
    std::size_t majorThreshold_ = ~std::size_t{0};
    std::int64_t scavengeCount_ = 0;
    std::uint64_t cycle_ = 0;
    std::uint32_t hashState_ = 1;
    bool isMinorDue_ = false;
    bool isClearing_ = false;
};

}  // namespace spyglass
