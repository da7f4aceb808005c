#include "vm/heap/marker.h"

#include <utility>

namespace spyglass {
namespace {

constexpr std::size_t kWorkOfAnObject = 4;
constexpr std::size_t kWorkOfAnEphemeron = 32;

}  // namespace

/// Most of the time would go in waiting for headers. So each reference is prefetched, and waits in
/// a ring until some others have been found.
bool Marker::scanSome(Budget& budget) {
    std::array<Value, kPrefetchDepth> ring;
    std::size_t found = 0;
    std::size_t shaded = 0;
    const auto shadeOldest = [&] { shade(ring[shaded++ % kPrefetchDepth]); };
    while (!budget.isSpent()) {
        std::span<Value> slots;
        if (!grey_.isEmpty()) {
            Object* object = grey_.pop();
            const bool isAwaited = object->has(Object::Awaited);
            if (isAwaited) object->clear(Object::Awaited);
            slots = heldBy(object, isAwaited, [this](Object* again) { grey_.push(again); });
        } else if (shaded != found) {
            shadeOldest();
            continue;
        } else if (!runs_.isEmpty()) {
            slots = runs_.pop();
        } else {
            return true;
        }
        if (slots.size() > kLongestRun) [[unlikely]] {
            slots = takeRun(slots);
        }
        budget.spend(kWorkOfAnObject + slots.size());
        for (const Value each : slots) {
            if (!each.isObject()) continue;
            __builtin_prefetch(each.asObject(), 1);
            if (found - shaded == kPrefetchDepth) shadeOldest();
            ring[found++ % kPrefetchDepth] = each;
        }
    }
    while (shaded != found) {
        shadeOldest();
    }
    return false;
}

std::span<Value> Marker::takeRun(std::span<Value> slots) {
    if (slots.size() <= kLongestRun) return slots;
    runs_.push(slots.subspan(kLongestRun));
    return slots.first(kLongestRun);
}

bool Marker::finish(Budget& budget, std::deque<Value>& fired) {
    while (advance(budget)) {
        if (ephemerons_.isEmpty()) return true;
        fireSome(budget, fired);
        if (budget.isSpent()) break;
    }
    return false;
}

/// One whose key is alive is scanned again too, since that may not be the key that it waited for.
void Marker::fireSome(Budget& budget, std::deque<Value>& fired) {
    do {
        Object* ephemeron = ephemerons_.pop();
        budget.spend(kWorkOfAnEphemeron);
        if (ephemeron->format() == Format::Ephemeron && !isReached(ephemeron->slot(0))) {
            const Shape shape = ephemeron->shape();
            ephemeron->setShape(Shape(shape.classIndex(), Format::Fixed, shape.slotCount()));
            fired.push_back(ephemeron->value());
        }
        grey_.push(ephemeron);
        isFiring_ = !ephemerons_.isEmpty();
    } while (isFiring_ && !budget.isSpent());
}

bool Marker::clearWeak(Budget& budget) {
    while (!runs_.isEmpty() || !weak_.isEmpty()) {
        if (budget.isSpent()) return false;
        const std::span<Value> elements =
            takeRun(runs_.isEmpty() ? weak_.pop()->elements<Value>() : runs_.pop());
        budget.spend(kWorkOfAnObject * (1 + elements.size()));
        for (Value& element : elements) {
            if (!isReached(element)) element = Value::nil();
        }
    }
    return true;
}

}  // namespace spyglass
