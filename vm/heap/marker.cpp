#include "vm/heap/marker.h"

#include <utility>

namespace spyglass {

void Marker::drain() {
    while (!unscanned_.empty()) {
        Object* object = unscanned_.back();
        unscanned_.pop_back();
        const bool isAwaited = object->has(Object::Awaited);
        if (isAwaited) object->clear(Object::Awaited);
        scan(object, isAwaited, [this](std::span<const Value> values) { markAll(values); });
    }
}

std::vector<Value> Marker::finish() {
    std::vector<Value> fired;
    for (drain(); !ephemerons_.empty(); drain()) {
        std::erase_if(ephemerons_, [](Object* each) { return isAlive(each->slot(0)); });
        for (Object* ephemeron : std::exchange(ephemerons_, {})) {
            const Shape shape = ephemeron->shape();
            ephemeron->setShape(Shape(shape.classIndex(), Format::Fixed, shape.slotCount()));
            markAll(ephemeron->slots());
            fired.push_back(ephemeron->value());
        }
    }
    for (Object* weak : weak_) {
        for (Value& element : weak->elements<Value>()) {
            if (!isAlive(element)) element = Value::nil();
        }
    }
    return fired;
}

}  // namespace spyglass
