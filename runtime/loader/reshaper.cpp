#include "runtime/loader/reshaper.h"

#include <algorithm>
#include <cstring>

namespace spyglass {

Reshaper::Reshaper(Vm& vm, Class& changing) : vm_(vm) {
    record(changing);
}

void Reshaper::record(Class& instanceSide) {
    for (Class* side : {&instanceSide, &instanceSide.classSide()}) {
        affected_.push_back(side);
        before_[side->index] = {side->shape, side->superclass, side->variables};
    }
    for (Class* each : instanceSide.subclasses) {
        record(*each);
    }
}

void Reshaper::finish() {
    for (Class* side : affected_) {
        ClassTable::layOut(*side);
    }
    vm_.linker.resolveAgain([&](const Class& side) { return before_.contains(side.index); });
    vm_.sendCache.clear();

    // Under a new superclass all are replaced, so that the old one's running code hears of it.
    const Class& changed = *affected_.front();
    const bool hasMoved = changed.superclass != before_.at(changed.index).superclass;
    std::erase_if(before_, [&](const auto& entry) {
        const Class& side = vm_.classes.at(entry.first);
        return !hasMoved && side.shape == entry.second.shape &&
               side.variables == entry.second.variables;
    });
    if (before_.empty()) return;

    std::vector<Replacement> replacements;
    vm_.collector.forEachObject([&](Object* object) {
        if (before_.contains(object->classIndex())) replacements.push_back({object, Value::nil()});
    });
    for (auto& [old, made] : replacements) {
        const ClassIndex index = old->classIndex();
        made = convert(old, before_.at(index), vm_.classes.at(index))->value();
    }
    vm_.collector.replace(replacements);

    // The old ones linger until they are collected, and a later change must not take them for
    // instances of this layout.
    for (const auto& [old, made] : replacements) {
        const Shape shape = old->shape();
        old->setShape(Shape(ClassIndex::None, shape.format(), shape.slotCount()));
    }
}

Object* Reshaper::convert(Object* old, const Before& before, const Class& side) {
    const bool keepsElements =
        side.shape.isIndexable() && side.shape.format() == before.shape.format();
    const std::size_t length = keepsElements ? old->length() : 0;
    const Age age = old->has(Object::Old) ? Age::Old : Age::Young;
    Object* made = vm_.heap.allocate(side.shape, length, age);
    made->setHash(old->hash());
    for (const Object::Flag flag : {Object::ReadOnly, Object::Pinned}) {
        if (old->has(flag)) made->set(flag);
    }
    for (std::size_t slot = 0; slot < before.variables.size(); ++slot) {
        if (const auto moved = side.slotOf(before.variables[slot])) {
            made->slot(*moved) = old->slot(slot);
        }
    }
    if (keepsElements) {
        // A string that was widened stays so, and its first word of elements is a reference.
        made->setShape(Shape(side.index, old->format(), side.shape.slotCount()));
        std::memcpy(made->elements<std::byte>().data(), old->elements<std::byte>().data(),
                    old->byteSize() - old->shape().byteSize(0));
    }
    vm_.heap.noteStores(made, made->references());
    return made;
}

}  // namespace spyglass
