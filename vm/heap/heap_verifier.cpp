#include "vm/heap/heap_verifier.h"

#include <fmt/core.h>

#include <cstdlib>
#include <map>
#include <string_view>

#include "vm/heap/marker.h"
#include "vm/heap/old_space.h"
#include "vm/heap/weigher.h"

namespace spyglass {
namespace {

[[noreturn]] void fail(std::string_view fault, Value value) {
    fmt::print(stderr, "spyglass: the heap is corrupt: {} ({:#x})\n", fault, value.bits());
    std::abort();
}

class MarkChecker final : public Weigher {
public:
    MarkChecker(Roots& roots, std::uint64_t cycle) : Weigher(roots), cycle_(cycle) {}

private:
    void weigh(Object* object) override {
        if (object->isWhite()) fail("marking has missed an object", object->value());
    }

    bool reachOutside(std::uint64_t& mark) override {
        if (mark != cycle_) fail("marking has missed a method", Value::nil());
        return Weigher::reachOutside(mark);
    }

    std::uint64_t cycle_;
};

std::span<Value> strongSlotsOf(Object* object) {
    return object->format() == Format::Weak ? object->slots() : object->references();
}

}  // namespace

void HeapVerifier::run(Roots& roots) {
    checkObjects();
    roots.visitAll(*this);
}

void HeapVerifier::checkObjects() {
    const auto add = [&](Object* object) {
        if (!heap_.isDead(object->value())) objects_.insert(object);
    };
    heap_.nursery_.forEachObject(add);
    heap_.old_->forEachObject(add);
    for (Object* object : objects_) {
        for (Value& slot : heap_.isClearing_ ? strongSlotsOf(object) : object->references()) {
            // A cell alone may hold a sentinel.
            if (slot != Value::unbound()) visit(slot);
        }
        if (object->has(Object::Old)) checkBarrier(object);
    }
    if (heap_.marker_ != nullptr) checkColours(*heap_.marker_);
}

void HeapVerifier::checkColours(const Marker& marker) const {
    std::unordered_set<const Object*> waiting;
    const auto addWaiting = [&](const Object* object) { waiting.insert(object); };
    marker.grey_.forEach(addWaiting);
    marker.ephemerons_.forEach(addWaiting);
    std::map<const Value*, std::size_t> runsByEnd;
    marker.runs_.forEach([&](std::span<Value> run) {
        std::size_t& longest = runsByEnd[std::to_address(run.end())];
        longest = std::max(longest, run.size());
    });
    for (Object* object : objects_) {
        if (!object->has(Object::Marked) || waiting.contains(object)) continue;
        std::span<Value> slots = strongSlotsOf(object);
        if (const auto run = runsByEnd.find(std::to_address(slots.end())); run != runsByEnd.end())
            slots = slots.first(slots.size() - run->second);
        for (const Value each : slots) {
            if (!marker.isReached(each)) fail("a black object holds a white one", object->value());
        }
    }
}

void HeapVerifier::checkMarks(Roots& roots) const {
    Budget endless;
    MarkChecker(roots, heap_.cycle_).advance(endless);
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
        const bool isCardClean =
            object->has(Object::Large) &&
            LargeSpace::cardsOf(object)[index / LargeSpace::kSlotsPerCard] == 0;
        if (!object->has(Object::Remembered) || isCardClean) {
            fail("a store went round the write barrier", object->value());
        }
    }
}

}  // namespace spyglass
