// What the reflection primitives share: the ways in which guest code refers to classes and methods.
#pragma once

#include <functional>
#include <stdexcept>
#include <stop_token>
#include <vector>

#include "runtime/isolates/parcel.h"
#include "runtime/primitives/primitive.h"
#include "vm/vm.h"

namespace spyglass {

/// The compiler gives way at each token, but not while it copies or frees what it has built. So a
/// source that is longer than this is left to a worker thread.
inline constexpr std::size_t kLongSourceBytes = std::size_t{32} << 10;

/// A hook that ends a worker's compilation once nobody waits for it.
inline std::function<void()> stoppingAt(const std::stop_token& stop) {
    return [&stop] {
        if (stop.stop_requested()) throw std::runtime_error("stopped");
    };
}

/// Keeps a method's definition for as long as a CompiledMethod describes it.
struct MethodResource : isolates::Shareable {
    explicit MethodResource(MethodPointer method) : definition(std::move(method)) {}

    [[nodiscard]] std::unique_ptr<Shareable> share() const override {
        return std::make_unique<MethodResource>(definition);
    }

    MethodPointer definition;
};

/// A CompiledMethod, which has a handle on a MethodResource.
class MethodMirror : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        return hasFormat(value, Format::Fixed) && value.asObject()->slots().size() > kHandleSlot &&
               Handle::accepts(value.asObject()->slot(kHandleSlot));
    }

    [[nodiscard]] const MethodPointer& definition() const {
        return Handle(object()->slot(kHandleSlot))->definition;
    }
    const MethodDefinition* operator->() const { return definition().get(); }

private:
    using Handle = Native<MethodResource>;
    static constexpr std::size_t kHandleSlot = librarySlot("CompiledMethod", "definition");
};

/// Whether a class of the program's is anonymous, or has lost its name.
inline bool isUnlisted(Vm& vm, const Class& side) {
    const Class& named = side.instanceSide();
    return named.scope == Scope::User && !vm.globals.lists(named);
}

/// An Array of what `convert` makes of each item.
template <typename Items, typename Convert>
Array arrayOf(Heap& heap, const Items& items, const Convert& convert) {
    std::vector<Value> values;
    values.reserve(std::size(items));
    for (const auto& item : items) {
        values.push_back(convert(item));
    }
    return makeArray(heap, values);
}

template <typename Names>
Array symbolsOf(Vm& vm, const Names& names) {
    return arrayOf(vm.heap, names, [&](std::string_view name) { return vm.symbols.intern(name); });
}

/// Lets a primitive take its receiver as a Class&. The primitive fails for any other receiver.
template <auto kFunction>
struct OnClass;

template <typename Result, typename... Arguments, Result (*kFunction)(Vm&, Class&, Arguments...)>
struct OnClass<kFunction> {
    static std::optional<Result> call(Vm& vm, Value self, Arguments... arguments) {
        Class* side = vm.classes.fromObject(self);
        if (side == nullptr) return std::nullopt;
        return std::optional<Result>(std::in_place, kFunction(vm, *side, arguments...));
    }
};

template <auto kFunction>
constexpr PrimitiveRow classPrimitive(std::string_view name, Effect effect = Effect::Builds) {
    return primitive<OnClass<kFunction>::call>(name, effect);
}

}  // namespace spyglass
