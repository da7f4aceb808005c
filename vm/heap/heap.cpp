#include "vm/heap/heap.h"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "vm/base/attention.h"
#include "vm/base/cgroup.h"
#include "vm/heap/marker.h"
#include "vm/heap/old_space.h"
#include "vm/object/views.h"

namespace spyglass {
namespace {

/// The size charged for a resource, so that dropped files and patterns are collected in good time.
constexpr std::size_t kResourceBytes = std::size_t{8} << 10;

/// Besides its slots, what is remembered costs a minor collection misses of the cache.
constexpr std::size_t kWorkOfARememberedObject = 32;
constexpr std::size_t kWorkOfACard = 3 * LargeSpace::kSlotsPerCard;

/// Passes roots on to another visitor, and marks what they hold then.
class MarkingVisitor final : public RootVisitor {
public:
    MarkingVisitor(RootVisitor& first, Marker& marker) : first_(first), marker_(marker) {}

    void visit(Value& slot) override {
        first_.visit(slot);
        marker_.shade(slot);
    }

    void noteActivation(Code& code, Value self) override {
        first_.noteActivation(code, self);
        noteCode(code);
    }

    void noteCompiled(CompiledCode& compiled) override {
        first_.noteCompiled(compiled);
        marker_.walk().reachCompiled(compiled);
    }

    void noteCode(Code& code) override { marker_.walk().reachCode(code); }

private:
    RootVisitor& first_;
    Marker& marker_;
};

HeapOptions withDefaults(HeapOptions options) {
    if (options.maxBytes == 0) {
        const auto machine = static_cast<double>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
        options.maxBytes =
            static_cast<std::size_t>(std::min(machine, CgroupLimits::own().memoryBytes) / 2);
    }
    options.nurseryBytes = std::min(options.nurseryBytes, options.maxBytes / 4);
    return options;
}

}  // namespace

Heap::Heap(const HeapOptions& options, Attention& attention)
    : nursery_(options.stress ? 0 : withDefaults(options).nurseryBytes),
      options_(withDefaults(options)),
      attention_(attention),
      old_(std::make_unique<OldSpace>()) {
    setMarker(nullptr);
    // The barrier cannot fail. A minor collection is due when half of this is used.
    remembered_.reserve(2 * kMostMinorWork / kWorkOfARememberedObject);
}

Heap::~Heap() = default;

Object* Heap::allocateChecked(Shape shape, std::size_t length, Age age) {
    if (length > options_.maxBytes) throw HeapExhausted();  // Before the size can overflow.
    const std::size_t bytes = shape.byteSize(length);
    if (bytes > Nursery::kMaxObjectBytes) requireRoom(bytes);
    return allocateUnfilled(shape, bytes, age);
}

Object* Heap::allocateUnfilled(Shape shape, std::size_t bytes, Age age) {
    const bool isYoung = age == Age::Young && bytes <= Nursery::kMaxObjectBytes;
    if (Object* object = isYoung ? tryAllocate(shape, bytes) : nullptr) return object;
    if (!observer_) return allocateSlowly(shape, bytes, isYoung);
    const std::size_t unseenBytes = nursery_.spentAllowance();
    Object* object = allocateSlowly(shape, bytes, isYoung);
    nursery_.allow(observer_({object, age, bytes, unseenBytes}));
    return object;
}

Object* Heap::allocateUnbarred(Shape shape, std::size_t bytes) {
    Object* object = allocateUnfilled(shape, bytes);
    if (object->has(Object::Old)) {
        object->set(Object::Remembered);
        remembered_.push_back(object);
        noteMinorWork(kWorkOfARememberedObject);
    }
    return object;
}

Heap::FastPaths Heap::fastPaths() const {
    return {nursery_.topAddress(), nursery_.limitAddress(), &barrierStart_, &barrierBytes_,
            static_cast<const void*>(&marker_)};
}

Object* Heap::allocateSlowly(Shape shape, std::size_t bytes, bool isYoung) {
    std::size_t sampledBytes = bytes > Nursery::kMaxObjectBytes ? bytes : 0;
    if (isYoung && !isMinorDue_ && !nursery_.hasRoomFor(bytes)) {
        sampledBytes = std::max(bytes, nursery_.roomBytes());
        requestMinor();
    }
    void* young = isYoung ? nursery_.tryAllocateFromReserve(bytes) : nullptr;
    Object* object = nullptr;
    if (young != nullptr) {
        object = new (young) Object(shape);
    } else {
        object = new (old_->allocate(bytes)) Object(shape, OldSpace::flagsFor(bytes));
        noteOld(object);
        if (isMajorDue()) attention_.request(Request::Collect);
    }
    if (sampledBytes != 0) samples_.add({object, sampledBytes, currentPid()});
    return object;
}

/// What becomes old before sweeping begins must be marked, or it would be swept.
void Heap::noteOld(Object* object) {
    if (marker_ != nullptr) marker_->addGrey(object);
    if (isClearing_) object->set(Object::Marked);
}

void Heap::requestMinor() {
    isMinorDue_ = true;
    attention_.request(Request::Collect);
}

void Heap::noteStore(Object* holder, const Value& slot) {
    noteStores(holder, {&slot, 1});
}

void Heap::noteStoresInOld(Object* holder, std::span<const Value> slots) {
    if (marker_ != nullptr && holder->has(Object::Marked)) [[unlikely]] {
        // An ephemeron that gets a new key is waiting for the wrong one.
        const bool isNewKey =
            holder->format() == Format::Ephemeron && slots.data() == holder->words();
        for (const Value each : isNewKey ? holder->slots() : slots) {
            marker_->shade(each);
        }
    }
    for (const Value& slot : slots) {
        if (!isYoung(slot)) continue;
        const bool isLarge = holder->has(Object::Large);
        if (!holder->has(Object::Remembered)) {
            holder->set(Object::Remembered);
            remembered_.push_back(holder);
            const std::size_t count = holder->references().size();
            noteMinorWork(kWorkOfARememberedObject + (isLarge ? 0 : count));
        }
        if (!isLarge) return;
        const auto index = static_cast<std::size_t>(&slot - holder->words());
        if (std::exchange(LargeSpace::cardsOf(holder)[index / LargeSpace::kSlotsPerCard], 1) == 0)
            noteMinorWork(kWorkOfACard);
    }
}

void Heap::shade(Value value) {
    marker_->shade(value);
}

/// Whatever is later allocated below the range is born marked, so the barrier need not see it.
void Heap::setMarker(Marker* marker) {
    constexpr std::uint64_t kAddressLimit = std::uint64_t{1} << 56;
    marker_ = marker;
    barrierStart_ = std::bit_cast<std::uint64_t>(nursery_.memory());
    barrierBytes_ = nursery_.totalBytes();
    if (marker == nullptr) return;
    barrierStart_ = std::min(barrierStart_, old_->lowestAddress());
    barrierBytes_ = kAddressLimit - barrierStart_;
}

void Heap::visitYoungRoots(Roots& roots, RootVisitor& visitor) {
    if (marker_ == nullptr) return roots.visitYoung(visitor);
    MarkingVisitor marking(visitor, *marker_);
    roots.visitYoung(marking);
}

Object* Heap::clone(Object* original) {
    const std::size_t bytes = original->byteSize();
    if (bytes > Nursery::kMaxObjectBytes) requireRoom(bytes);
    const bool isWide = original->format() == Format::WideText;
    Object* codePoints = isWide ? clone(original->references().back().asObject()) : nullptr;
    clearDead(original, original->references());
    Object* copy = allocateUnfilled(original->shape(), bytes, Age::Young);
    std::copy_n(original->words(), (bytes / 8) - 1, copy->words());
    if (isWide) copy->references().back() = codePoints->value();
    noteStores(copy, copy->references());
    return copy;
}

std::uint32_t Heap::giveHash(Object* object) {
    while (object->hash() == 0) {
        // A generator of full period, so that no hash repeats before all have been used.
        hashState_ = ((hashState_ * 1'140'671'485U) + 12'820'163U) & Object::kHashMask;
        object->setHash(hashState_);
    }
    return object->hash();
}

void Heap::adopt(Object* handle, std::unique_ptr<Resource> resource) {
    handle->slot(0) = Value::fromBits(std::bit_cast<std::uint64_t>(resource.get()));
    handles_.push_back({handle, std::move(resource)});
    noteExternal(kResourceBytes);
}

void Heap::setObserver(Observer observer) {
    observer_ = std::move(observer);
    nursery_.allow(observer_ ? 0 : Nursery::kBoundless);
}

void Heap::noteExternal(std::size_t bytes) {
    externalBytes_ += bytes;
    notedBytes_ += bytes;
    if (isMajorDue()) attention_.request(Request::Collect);
}

std::size_t Heap::heldBytes() const {
    return old_->usedBytes() + externalBytes_;
}

std::size_t Heap::grownBytes() const {
    return old_->usedBytes() + old_->freedBytes() + notedBytes_;
}

std::size_t Heap::allocatedBytes() const {
    return freedYoungBytes_ + old_->freedBytes() + usedBytes();
}

std::size_t Heap::usedBytes() const {
    return old_->usedBytes() + nursery_.usedBytes();
}

void Heap::requireRoom(std::size_t bytes) const {
    if (bytes > options_.maxBytes || old_->usedBytes() > options_.maxBytes - bytes) {
        throw HeapExhausted();
    }
}

}  // namespace spyglass
