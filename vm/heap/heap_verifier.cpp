#include "vm/heap/heap_verifier.h"

#include <fmt/core.h>

#include <cstdlib>
#include <string_view>

#include "vm/heap/old_space.h"

namespace spyglass {
namespace {

[[noreturn]] void fail(std::string_view fault, Value value) {
    fmt::print(stderr, "spyglass: the heap is corrupt: {} ({:#x})\n", fault, value.bits());
    std::abort();
}

}  // namespace

void HeapVerifier::run(Roots& roots) {
    const auto add = [&](Object* object) { objects_.insert(object); };
    heap_.nursery_.forEachObject(add);
    heap_.old_->forEachObject(add);
    for (Object* object : objects_) {
        for (Value& slot : object->references()) {
            // A cell alone may hold a sentinel.
            if (slot != Value::unbound()) visit(slot);
        }
        if (object->has(Object::Old)) checkBarrier(object);
    }
    roots.visitAll(*this);
}

void HeapVerifier::visit(Value& slot) {
    if (slot.isSentinel()) fail("a dead register or a sentinel is in use", slot);
    if (slot.isObject() && !objects_.contains(slot.asObject())) {
        fail("a reference leads to no object", slot);
    }
}

void HeapVerifier::checkBarrier(Object* object) const {
    const std::span<Value> slots = object->references();
    for (std::size_t index = 0; index < slots.size(); ++index) {
        if (!heap_.isYoung(slots[index])) continue;
        const bool isCardClean = object->has(Object::Large) &&
                                 OldSpace::cardsOf(object)[index / OldSpace::kSlotsPerCard] == 0;
        if (!object->has(Object::Remembered) || isCardClean) {
            fail("a store went round the write barrier", object->value());
        }
    }
}

}  // namespace spyglass
