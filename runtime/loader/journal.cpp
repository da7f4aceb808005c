#include "runtime/loader/journal.h"

#include <algorithm>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/class_rules.h"
#include "runtime/loader/traits.h"

namespace spyglass {
namespace {

NameMap<Method> methodsOf(const Class& side) {
    NameMap<Method> methods;
    for (const auto& [selector, method] : side.methods) {
        methods.emplace(nameOf(selector), Method{method.definition, method.scope, method.origin});
    }
    return methods;
}

void restoreMethods(Vm& vm, Class& side, const NameMap<Method>& methods) {
    vm.compiled.invalidateAll(Cause::Method);
    auto present = std::exchange(side.methods, {});
    for (const auto& [name, method] : methods) {
        const Value selector = vm.symbols.intern(name);
        const Method& current = present[selector];  // It may have code that is linked already.
        vm.classes.placeFor(side, selector) =
            current.definition == method.definition ? current : method;
    }
}

bool isClassVariable(Value value) {
    return Cell::accepts(value) && value.asObject()->has(Object::Pinned) && Cell(value).isBound();
}

}  // namespace

void Journal::noteClass(Vm& vm, Class& target, std::vector<Value>& values) {
    if (classes_.contains(&target)) return;
    for (const Class* each : {&target, target.superclass}) {
        if (each != nullptr) held_.push_back(vm.roots.add(each->object));
    }
    classes_.emplace(&target, Entry{target.superclass, ClassEditor::describe(target), values.size(),
                                    methodsOf(target), methodsOf(target.classSide())});
    for (const auto& [name, cell] : target.classVariables) {
        values.push_back(cell);
    }
    valueCount_ = values.size();
}

void Journal::noteGlobal(Vm& vm, std::string_view name, std::vector<Value>& values) {
    const auto [entry, isNew] = globals_.try_emplace(std::string(name));
    if (const Cell cell = vm.globals.cell(Scope::User, name); isNew && cell.isBound()) {
        entry->second = values.size();
        values.push_back(cell.get());
    }
    valueCount_ = values.size();
}

bool Journal::canRestore(Vm& vm, std::span<const Value> values) const {
    if (values.size() != valueCount_) return false;
    if (classes_.empty()) return true;
    bool isPossible = std::ranges::all_of(classes_, [&](const auto& each) {
        const Entry& entry = each.second;
        const std::size_t count = entry.declarations.classVariables.size();
        return std::ranges::all_of(values.subspan(entry.firstCell, count), isClassVariable);
    });
    vm.classes.forEach([&](Class& side) {
        if (isPossible && !side.isMeta()) isPossible = wouldBeSound(side);
    });
    return isPossible;
}

bool Journal::wouldBeSound(Class& target) const {
    std::size_t depth = 0;
    std::size_t instanceSlots = 0;
    std::size_t classSlots = 0;
    for (Class* each = &target; each != nullptr;) {
        const bool isMadeByVm = each->index < ClassIndex::FirstOrdinary && !each->instantiable;
        if (++depth > 2 * kMaxSuperclasses || (isMadeByVm && target.instantiable)) return false;
        if (const auto noted = classes_.find(each); noted != classes_.end()) {
            instanceSlots += noted->second.declarations.instanceSide.variables.size();
            classSlots += noted->second.declarations.classSide.variables.size();
            each = noted->second.superclass;
        } else {
            instanceSlots += each->ownVariables.size();
            classSlots += each->classSide().ownVariables.size();
            each = each->superclass;
        }
    }
    return std::max(instanceSlots, classSlots) <= Shape::kMaxSlots;
}

void Journal::restore(Vm& vm, std::span<const Value> values, Reshaper& reshaper) const {
    for (const auto& [name, index] : globals_) {
        vm.globals.define(name, index ? values[*index] : Value::unbound());
    }
    std::vector<Class*> restored;
    for (const auto& [target, entry] : classes_) {
        reshaper.note(*restored.emplace_back(target));
    }
    for (const auto& [target, entry] : classes_) {
        putDeclarations(vm, *target, entry.declarations, entry.superclass);
        target->classVariables.clear();
        std::size_t cell = entry.firstCell;
        for (const ClassVariableDefinition& variable : entry.declarations.classVariables) {
            vm.heap.keepAlive(values[cell]);
            target->classVariables.emplace(variable.name, values[cell++]);
        }
        restoreMethods(vm, *target, entry.instanceMethods);
        restoreMethods(vm, target->classSide(), entry.classMethods);
    }
    std::ranges::sort(restored, {}, depthOf);
    for (Class* target : restored) {
        Reshaper::layOut(*target);
        composeTraits(vm, *target);
    }
}

}  // namespace spyglass
