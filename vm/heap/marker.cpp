#include "vm/heap/marker.h"

#include <bit>
#include <utility>

namespace spyglass {

std::vector<Value> Marker::run() {
    std::vector<Value> fired;
    roots_.markStrong(*this);
    while (true) {
        drain();
        if (scanEphemeronsWithLiveKeys() || roots_.markDependent(*this)) continue;
        if (ephemerons_.empty()) break;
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

inline void Marker::mark(Value value) {
    if (isAlive(value)) return;
    value.asObject()->set(Object::Marked);
    unscanned_.push_back(value.asObject());
}

void Marker::visit(Value& slot) {
    mark(slot);
}

inline void Marker::markAll(std::span<const Value> values) {
    for (const Value value : values) {
        mark(value);
    }
}

[[gnu::always_inline]] inline void Marker::scan(Object* object) {
    switch (object->format()) {
        case Format::Weak:
            weak_.push_back(object);
            markAll(object->slots());
            return;
        case Format::Ephemeron:
            if (object->slots().empty() || isAlive(object->slot(0))) break;
            ephemerons_.push_back(object);
            return;
        case Format::Closure:
            roots_.markCode(*std::bit_cast<Code*>(object->slot(0).bits()), *this);
            break;
        default: break;
    }
    markAll(object->references());
}

[[gnu::always_inline]] inline Object* Marker::scanNext() {
    Object* object = unscanned_.back();
    unscanned_.pop_back();
    scan(object);
    return object;
}

void Marker::drain() {
    while (!unscanned_.empty()) {
        scanNext();
    }
}

void Marker::drainShowing(const std::function<void(Object*)>& show) {
    while (!unscanned_.empty()) {
        show(scanNext());
    }
}

bool Marker::scanEphemeronsWithLiveKeys() {
    return 0 != std::erase_if(ephemerons_, [&](Object* ephemeron) {
               if (!isAlive(ephemeron->slot(0))) return false;
               markAll(ephemeron->slots());
               return true;
           });
}

}  // namespace spyglass
