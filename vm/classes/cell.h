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
    void set(Heap& heap, Value contents) const {
        if (isWatched() && contents != get()) {
            object_->clear(Object::ReadOnly);
            object_->setHash(kHasChanged);
            heap.onWatchedStore(value());
        }
        heap.store(object_, object_->slot(0), contents);
    }

    /// Compiled code takes a watched cell's contents for a constant. Answers false for one that has
    /// been watched before, and has changed.
    [[nodiscard]] bool watch() const {
        if (object_->hash() != kHasChanged) object_->set(Object::ReadOnly);
        return isWatched();
    }
    [[nodiscard]] bool isWatched() const { return object_->has(Object::ReadOnly); }

private:
    static constexpr std::uint32_t kHasChanged = 1;

    Object* object_;
};

}  // namespace spyglass
