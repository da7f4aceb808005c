// A cell holds one global or class variable. It is old and pinned, so code embeds its address.
#pragma once

#include "vm/heap/heap.h"

namespace spyglass {

class Cell {
public:
    static constexpr Shape kShape{ClassIndex::GlobalCell, Format::Fixed, 1};

    explicit Cell(Value cell) : object_(cell.asObject()) {}

    static bool accepts(Value value) { return hasShape(value, kShape); }

    static Cell make(Heap& heap, Value contents) {
        Object* object = heap.allocate(kShape, 0, Age::Old);
        object->set(Object::Pinned);
        const Cell cell(object->value());
        cell.set(heap, contents);
        return cell;
    }

    [[nodiscard]] Object* object() const { return object_; }
    [[nodiscard]] Value value() const { return object_->value(); }

    [[nodiscard]] bool isBound() const { return get() != Value::unbound(); }
    [[nodiscard]] Value get() const { return object_->slot(0); }
    void set(Heap& heap, Value contents) const { heap.store(object_, object_->slot(0), contents); }

private:
    Object* object_;
};

}  // namespace spyglass
