#include "vm/heap/heap.h"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "vm/base/attention.h"
#include "vm/base/cgroup.h"
#include "vm/heap/old_space.h"
#include "vm/object/views.h"

namespace spyglass {
namespace {

/// The size charged for a resource, so that dropped files and patterns are collected in good time.
constexpr std::size_t kResourceBytes = std::size_t{8} << 10;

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
    majorThreshold_ = std::min(majorThreshold_, options_.maxBytes);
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

Object* Heap::allocateSlowly(Shape shape, std::size_t bytes, bool isYoung) {
    if (isYoung) {
        if (!nursery_.hasRoomFor(bytes)) attention_.request(Request::Collect);
        if (void* memory = nursery_.tryAllocateFromReserve(bytes)) {
            return new (memory) Object(shape);
        }
    }
    auto* object = new (old_->allocate(bytes)) Object(shape, OldSpace::flagsFor(bytes));
    if (isMajorDue()) attention_.request(Request::Collect);
    return object;
}

void Heap::noteStore(Object* holder, const Value& slot) {
    noteStores(holder, {&slot, 1});
}

void Heap::noteStoresInOld(Object* holder, std::span<const Value> slots) {
    for (const Value& slot : slots) {
        if (!isYoung(slot)) continue;
        if (!holder->has(Object::Remembered)) {
            holder->set(Object::Remembered);
            remembered_.push_back(holder);
        }
        if (!holder->has(Object::Large)) return;
        const auto index = static_cast<std::size_t>(&slot - holder->words());
        OldSpace::cardsOf(holder)[index / OldSpace::kSlotsPerCard] = 1;
    }
}

Object* Heap::clone(Object* original) {
    const std::size_t bytes = original->byteSize();
    if (bytes > Nursery::kMaxObjectBytes) requireRoom(bytes);
    const bool isWide = original->format() == Format::WideText;
    Object* codePoints = isWide ? clone(original->references().back().asObject()) : nullptr;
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
    if (isMajorDue()) attention_.request(Request::Collect);
}

bool Heap::isMajorDue() const {
    return old_->usedBytes() + externalBytes_ > majorThreshold_;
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
