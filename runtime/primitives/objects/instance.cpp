// Making, inspecting and replacing instances: the primitives that need the class table.
#include <array>
#include <vector>

#include "runtime/primitives/families.h"
#include "runtime/primitives/objects/pieces.h"
#include "vm/heap/widening.h"
#include "vm/interpreter/poll.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

Value classOf(Vm& vm, Value self) {
    return vm.classes.classOf(self).object;
}

/// The class of an instance that is about to be made, or null if it can have none.
const Class* instantiable(Vm& vm, Value classObject) {
    Class* found = vm.classes.fromObject(classObject);
    if (found == nullptr || !found->instantiable) return nullptr;
    found->hasBeenInstantiated = true;
    return found;
}

std::optional<Value> basicNew(Vm& vm, Value self) {
    const Class* made = instantiable(vm, self);
    if (made == nullptr) return std::nullopt;
    return vm.heap.allocate(made->shape)->value();
}

std::optional<Value> basicNewSized(Vm& vm, Value self, std::int64_t size) {
    const Class* made = instantiable(vm, self);
    if (made == nullptr || size < 0 || (size > 0 && !made->shape.isIndexable()))
        return std::nullopt;
    // Raw elements cost nothing to make, but nils must be written.
    if (std::cmp_greater(size, kPieceElements) && made->shape.format() <= Format::Weak) {
        return std::nullopt;
    }
    const Value instance = vm.heap.allocate(made->shape, static_cast<std::size_t>(size))->value();
    if (made->index == ClassIndex::WideString) widenBlank(vm.heap, String(instance));
    return instance;
}

/// An instance with the body of a boxed float, so that it can turn into one where it lies. No
/// method can see that body, since the class has no variables. It starts as zero.
std::optional<Value> floatWordsNew(Vm& vm, Value self) {
    const Class* made = instantiable(vm, self);
    if (made == nullptr || made->shape != Shape(made->index, Format::Fixed) ||
        made->index < ClassIndex::FirstOrdinary) {
        return std::nullopt;
    }
    Object* words = vm.heap.allocate(Shape(made->index, Format::Float, 1));
    words->slot(0) = Value::fromBits(0);
    return words->value();
}

/// Until both words have come, the body holds the index of the first above the word itself.
std::optional<std::int64_t> floatWordsAtPut(View self, std::int64_t index, std::int64_t word) {
    if (!hasFormat(self.value(), Format::Float) || isFloat(self.value()) ||
        (index != 1 && index != 2) || !std::in_range<std::uint32_t>(word)) {
        return std::nullopt;
    }
    Value& body = self.object()->slot(0);
    const auto given = static_cast<std::uint64_t>(word);
    const std::uint64_t other = static_cast<std::uint32_t>(body.bits());
    if (std::cmp_equal(body.bits() >> 32, 3 - index)) {
        body = Value::fromBits(index == 1 ? (given << 32) | other : (other << 32) | given);
        self.object()->setShape(kBoxedFloatShape);
    } else {
        body = Value::fromBits((static_cast<std::uint64_t>(index) << 32) | given);
    }
    return word;
}

/// Only the slots that the class names, so never those of a closure or a cell.
Value* namedSlot(Vm& vm, View self, std::int64_t index) {
    const auto count = std::ssize(vm.classes.classOf(self.value()).variables);
    if (index < 1 || index > count) return nullptr;
    return &self.object()->slot(static_cast<std::size_t>(index - 1));
}

std::optional<Value> instVarAt(Vm& vm, View self, std::int64_t index) {
    const Value* slot = namedSlot(vm, self, index);
    return slot == nullptr ? std::nullopt : std::optional(*slot);
}

std::optional<Value> instVarAtPut(Vm& vm, View self, std::int64_t index, Value value) {
    Value* slot = namedSlot(vm, self, index);
    if (slot == nullptr || self.isReadOnly()) return std::nullopt;
    vm.heap.store(self.object(), *slot, value);
    return value;
}

Done becomeForward(Vm& vm, Array sources, Array targets) {
    if (sources.size() != targets.size()) return Done::No;
    std::vector<Replacement> replacements;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Value source = sources.elements()[index];
        if (!source.isObject() || source.asObject()->has(Object::Pinned | Object::ReadOnly)) {
            return Done::No;
        }
        const Value target = targets.elements()[index];
        if (source != target) replacements.push_back({source.asObject(), target});
    }
    if (replacements.empty()) return Done::Yes;
    // The replacement keeps the original's place in identity collections.
    for (const auto& [from, to] : replacements) {
        if (from->hash() != 0 && to.isObject() && !to.asObject()->has(Object::Pinned)) {
            to.asObject()->setHash(from->hash());
        }
    }
    vm.collector.replace(replacements);
    return Done::Yes;
}

std::optional<Array> allInstances(Vm& vm, MayCollect token, Value self) {
    const Class* wanted = vm.classes.fromObject(self);
    if (wanted == nullptr) return std::nullopt;
    std::vector<Value> found;
    if (wanted->index != ClassIndex::VariableBox && wanted->mayHaveInstances()) {
        collectNow(vm, token, CollectionKind::Major);
        vm.collector.forEachObject([&](Object* object) {
            if (object->classIndex() == wanted->index) found.push_back(object->value());
        });
    }
    return makeArray(vm.heap, found);
}

std::optional<Value> className(Vm& vm, Value self) {
    const Class* found = vm.classes.fromObject(self);
    if (found == nullptr) return std::nullopt;
    return vm.symbols.intern(found->instanceSide().name);
}

std::optional<Value> classSuperclass(Vm& vm, Value self) {
    const Class* found = vm.classes.fromObject(self);
    if (found == nullptr) return std::nullopt;
    return found->superclass == nullptr ? Value::nil() : found->superclass->object;
}

std::optional<Value> classInstanceSide(Vm& vm, Value self) {
    const Class* found = vm.classes.fromObject(self);
    if (found == nullptr) return std::nullopt;
    return found->instanceSide().object;
}

Value symbolIntern(Vm& vm, String self) {
    return vm.symbols.intern(self.utf8());
}

Value symbolFind(Vm& vm, String self) {
    return vm.symbols.find(self.utf8()).value_or(Value::nil());
}

}  // namespace

PrimitiveRows instancePrimitives() {
    static constexpr std::array kRows{
        quickPrimitive<classOf>("classOf"),
        quickPrimitive<basicNew>("basicNew", Effect::Allocates),
        quickPrimitive<basicNewSized>("basicNewSized", Effect::Allocates),
        quickPrimitive<floatWordsNew>("floatWordsNew", Effect::Allocates),
        primitive<floatWordsAtPut>("floatWordsAtPut", Effect::PutsLast),
        primitive<instVarAt>("instVarAt"),
        primitive<instVarAtPut>("instVarAtPut", Effect::PutsLast),
        primitive<becomeForward>("becomeForward", Effect::Publishes),
        primitive<allInstances>("allInstances"),
        primitive<className>("className"),
        primitive<classSuperclass>("classSuperclass"),
        primitive<classInstanceSide>("classInstanceSide"),
        primitive<symbolIntern>("symbolIntern"),
        primitive<symbolFind>("symbolFind"),
    };
    return kRows;
}

}  // namespace spyglass
