// Questions about classes and globals. What changes a class is in definition.cpp.
#include <algorithm>
#include <array>

#include "runtime/primitives/families.h"
#include "runtime/primitives/reflection/mirrors.h"

namespace spyglass {
namespace {

bool includesBehavior(Vm& vm, Class& self, Value other) {
    const Class* ancestor = vm.classes.fromObject(other);
    return ancestor != nullptr && self.isOrInheritsFrom(*ancestor);
}

bool isKindOf(Vm& vm, Value self, Value other) {
    return includesBehavior(vm, vm.classes.classOf(self), other);
}

/// The subclasses of a metaclass are the metaclasses of its class's subclasses.
Array subclasses(Vm& vm, Class& self) {
    std::vector<Value> found;
    for (Class* subclass : vm.classes.subclassesOf(self.instanceSide())) {
        if (isUnlisted(vm, *subclass)) continue;
        found.push_back(self.isMeta() ? subclass->classSide().object : subclass->object);
    }
    return makeArray(vm.heap, found);
}

bool isRemoved(Vm& vm, Class& self) {
    return !self.instanceSide().name.empty() && isUnlisted(vm, self);
}

std::int64_t instSize(Vm& /*vm*/, Class& self) {
    return self.shape.slotCount();
}

std::string_view shapeName(Format format) {
    switch (format) {
        case Format::Pointers: return "pointer";
        case Format::Weak: return "weak";
        case Format::Ephemeron: return "ephemeron";
        case Format::Words: return "word";
        case Format::DoubleWords: return "doubleWord";
        case Format::Bytes:
        case Format::Text: return "byte";
        default: return "fixed";
    }
}

Value shape(Vm& vm, Class& self) {
    return vm.symbols.intern(shapeName(self.shape.format()));
}

Array allInstVarNames(Vm& vm, Class& self) {
    return symbolsOf(vm, self.variables);
}

std::string comment(Vm& /*vm*/, Class& self) {
    return self.instanceSide().comment;
}

Value package(Vm& vm, Class& self) {
    const std::string& name = self.instanceSide().package;
    return vm.symbols.intern(name.empty() ? "Unclassified" : name);
}

Array poolNames(Vm& vm, Class& self) {
    return symbolsOf(vm, self.instanceSide().pools);
}

/// A trait that was absent when the class was loaded is left out.
Array traits(Vm& vm, Class& self) {
    std::vector<Value> found;
    for (const TraitUse& use : self.traits) {
        const Class* trait = vm.globals.findClass(Scope::User, use.trait);
        if (trait != nullptr && trait->isTrait) found.push_back(trait->object);
    }
    return makeArray(vm.heap, found);
}

/// Fails for so many that the library should sort them, which gives way.
std::optional<Array> selectors(Vm& vm, Class& self) {
    constexpr std::size_t kMostSorted = 500;
    if (self.methods.size() > kMostSorted) return std::nullopt;
    std::vector<std::string> names;
    std::ranges::transform(vm.classes.selectorsOf(self), std::back_inserter(names), nameOf);
    std::ranges::sort(names);
    return symbolsOf(vm, names);
}

Array unsortedSelectors(Vm& vm, Class& self) {
    return makeArray(vm.heap, vm.classes.selectorsOf(self));
}

Value implementorOf(Vm& vm, Class& self, Symbol selector) {
    const FoundMethod found = vm.classes.lookup(&self, selector.value());
    return found ? found.owner->object : Value::nil();
}

std::optional<Value> methodAt(Vm& vm, Class& self, Symbol selector) {
    const Method* method = vm.classes.ownMethod(self, selector.value());
    if (method == nullptr) return std::nullopt;
    return makeNative(vm.heap, std::make_unique<MethodResource>(method->definition));
}

Array classVariableNames(Vm& vm, Class& self) {
    return arrayOf(vm.heap, self.instanceSide().classVariables,
                   [&](const auto& variable) { return vm.symbols.intern(variable.first); });
}

std::optional<Cell> findClassVariable(const Class& side, const std::string& name) {
    for (const Class* each = &side.instanceSide(); each != nullptr; each = each->superclass) {
        const auto found = each->classVariables.find(name);
        if (found != each->classVariables.end()) return Cell(found->second);
    }
    return std::nullopt;
}

std::optional<Value> classVariableAt(Vm& /*vm*/, Class& self, String name) {
    const auto cell = findClassVariable(self, name.utf8());
    return cell ? std::optional(cell->get()) : std::nullopt;
}

std::optional<Value> classVariableAtPut(Vm& vm, Class& self, String name, Value value) {
    const auto cell = findClassVariable(self, name.utf8());
    if (!cell) return std::nullopt;
    cell->set(vm.heap, value);
    return value;
}

Array globalNames(Vm& vm, Unused /*self*/) {
    return symbolsOf(vm, vm.globals.names());
}

std::optional<Value> globalAt(Vm& vm, Unused /*self*/, String name) {
    return vm.globals.find(Scope::User, name.utf8());
}

bool globalIsDefined(Vm& vm, Unused self, String name) {
    return globalAt(vm, self, name).has_value();
}

Value globalAtPut(Vm& vm, Unused /*self*/, String name, Value value) {
    vm.globals.define(name.utf8(), value);
    return value;
}

/// Fails for what the library defines, which would only show again.
Done globalRemove(Vm& vm, Unused self, String name) {
    if (globalAt(vm, self, name) == vm.globals.find(Scope::Library, name.utf8())) return Done::No;
    vm.globals.remove(name.utf8());
    return Done::Yes;
}

}  // namespace

PrimitiveRows reflectionPrimitives() {
    static constexpr std::array kRows{
        quickPrimitive<isKindOf>("objectIsKindOf"),
        classPrimitive<includesBehavior>("classIncludesBehavior"),
        classPrimitive<subclasses>("classSubclasses"),
        classPrimitive<isRemoved>("classIsRemoved"),
        classPrimitive<instSize>("classInstSize"),
        classPrimitive<shape>("classShape"),
        classPrimitive<allInstVarNames>("classAllInstVarNames"),
        classPrimitive<comment>("classComment"),
        classPrimitive<package>("classPackage"),
        classPrimitive<poolNames>("classPoolNames"),
        classPrimitive<traits>("classTraits"),
        classPrimitive<selectors>("classSelectors"),
        classPrimitive<unsortedSelectors>("classUnsortedSelectors"),
        classPrimitive<implementorOf>("classImplementorOf"),
        classPrimitive<methodAt>("classMethodAt"),
        classPrimitive<classVariableNames>("classVariableNames"),
        classPrimitive<classVariableAt>("classVariableAt"),
        classPrimitive<classVariableAtPut>("classVariableAtPut", Effect::SetsGlobal),
        primitive<globalNames>("globalNames"),
        primitive<globalAt>("globalAt"),
        primitive<globalIsDefined>("globalIsDefined"),
        primitive<globalAtPut>("globalAtPut", Effect::SetsGlobal),
        primitive<globalRemove>("globalRemove"),
    };
    return kRows;
}

}  // namespace spyglass
