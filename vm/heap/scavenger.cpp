#include "vm/heap/scavenger.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "vm/heap/old_space.h"

namespace spyglass {
namespace {

// A copied object's header is replaced by its new address, tagged with an unused format.
constexpr std::uint64_t kForwarded = 0xF;
constexpr unsigned kForwardingShift = 4;

constexpr auto kPoison = std::byte{0xDB};

/// Most objects are a few words, for which two moves that may overlap beat a call.
Object* copyOf(const Object* object, void* memory, std::size_t bytes) {
    constexpr std::size_t kMove = 16;
    if (bytes < kMove || bytes > 2 * kMove)
        return static_cast<Object*>(std::memcpy(memory, object, bytes));
    std::memcpy(memory, object, kMove);
    std::memcpy(static_cast<std::byte*>(memory) + bytes - kMove,
                reinterpret_cast<const std::byte*>(object) + bytes - kMove, kMove);
    return static_cast<Object*>(memory);
}

}  // namespace

Scavenger::Scavenger(Heap& heap, Promotion promotion)
    : heap_(heap),
      from_(heap.nursery_.begin(), heap.nursery_.top()),
      promoteBelow_(promotion == Promotion::Everything ? heap.nursery_.top()
                                                       : heap.nursery_.survivorsEnd()),
      isInCycle_(heap.isMarking() || heap.isClearing()) {}

std::size_t Scavenger::run(Roots& roots) {
    Nursery& nursery = heap_.nursery_;
    const std::size_t grownBefore = heap_.grownBytes();
    nursery.flip();
    unscannedOld_ = heap_.remembered_;
    heap_.remembered_.clear();
    heap_.visitYoungRoots(roots, *this);

    std::byte* scanned = nursery.begin();
    while (scanned != nursery.top() || !unscannedOld_.empty()) {
        while (!unscannedOld_.empty()) {
            Object* object = unscannedOld_.back();
            unscannedOld_.pop_back();
            scanOld(object);
        }
        while (scanned != nursery.top()) {
            auto* object = reinterpret_cast<Object*>(scanned);
            scanned += object->byteSize();
            updateAll(object->references());
        }
    }
    roots.dropUncopied();
    heap_.samples_.followSurvivors();
    nursery.reopen();
    if (heap_.options_.stress) std::ranges::fill(from_, kPoison);

    const std::size_t copiedBytes = nursery.usedBytes() + heap_.grownBytes() - grownBefore;
    heap_.freedYoungBytes_ += from_.size() - std::min(from_.size(), copiedBytes);
    heap_.scavengeCount_ += 1;
    heap_.minorWork_ = 0;
    heap_.isMinorDue_ = false;
    return copiedBytes;
}

inline void Scavenger::update(Value& slot) {
    const std::uint64_t offset = slot.bits() - std::bit_cast<std::uint64_t>(from_.data());
    if (offset < from_.size() && slot.isObject()) slot = evacuate(slot.asObject())->value();
}

void Scavenger::visit(Value& slot) {
    update(slot);
}

Object* Scavenger::newPlaceOf(const Object* object) {
    const std::uint64_t header = *reinterpret_cast<const std::uint64_t*>(object);
    const bool isCopied = (header & kForwarded) == kForwarded;
    return isCopied ? std::bit_cast<Object*>(header >> kForwardingShift) : nullptr;
}

Object* Scavenger::evacuate(Object* object) {
    if (Object* copy = newPlaceOf(object)) return copy;
    const std::size_t bytes = object->byteSize();
    const bool isDue = reinterpret_cast<std::byte*>(object) < promoteBelow_;
    void* memory = isDue ? nullptr : heap_.nursery_.tryAllocate(bytes);
    const bool promoted = memory == nullptr;
    if (promoted) memory = heap_.old_->allocate(bytes);

    auto* copy = copyOf(object, memory, bytes);
    if (promoted) {
        copy->set(OldSpace::flagsFor(bytes));
        if (copy->has(Object::Large)) std::ranges::fill(LargeSpace::cardsOf(copy), 1);
        if (isInCycle_) heap_.noteOld(copy);
        unscannedOld_.push_back(copy);
    }
    *reinterpret_cast<std::uint64_t*>(object) =
        (std::bit_cast<std::uint64_t>(copy) << kForwardingShift) | kForwarded;
    return copy;
}

/// Answers whether any of the slots still holds a young object.
inline bool Scavenger::updateAll(std::span<Value> slots) {
    bool holdsYoung = false;
    for (Value& slot : slots) {
        if (!heap_.isYoung(slot)) continue;
        update(slot);
        holdsYoung |= heap_.isYoung(slot);
    }
    return holdsYoung;
}

void Scavenger::scanOld(Object* object) {
    const std::span<Value> slots = object->references();
    bool holdsYoung = false;
    if (object->has(Object::Large)) {
        const std::span<std::uint8_t> cards = LargeSpace::cardsOf(object);
        for (std::size_t card = 0; card < cards.size(); ++card) {
            const void* dirty = std::memchr(&cards[card], 1, cards.size() - card);
            if (dirty == nullptr) break;
            card = static_cast<std::size_t>(static_cast<const std::uint8_t*>(dirty) - cards.data());
            const std::span<Value> rest = slots.subspan(card * LargeSpace::kSlotsPerCard);
            const bool stays =
                updateAll(rest.first(std::min(rest.size(), LargeSpace::kSlotsPerCard)));
            cards[card] = stays ? 1 : 0;
            holdsYoung |= stays;
        }
    } else {
        holdsYoung = updateAll(slots);
    }
    if (holdsYoung) {
        object->set(Object::Remembered);
        heap_.remembered_.push_back(object);
    } else {
        object->clear(Object::Remembered);
    }
}

}  // namespace spyglass
