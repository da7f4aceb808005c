#include "runtime/loader/traits.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/definition_error.h"

namespace spyglass {
namespace {

bool contains(const std::vector<std::string>& names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

/// A method that only says that the class must supply it.
bool isRequirement(const Method& method) {
    const std::vector<std::string>& names = method.definition->function.names;
    return contains(names, "explicitRequirement") || contains(names, "requirement");
}

/// A class side that names no traits uses the class sides of the instance side's.
std::vector<TraitUse> usesOf(const Class& side) {
    std::vector<TraitUse> uses = side.traits;
    if (!side.isMeta()) return uses;
    for (const TraitUse& use : side.instanceSide().traits) {
        if (std::ranges::find(uses, use.trait, &TraitUse::trait) == uses.end()) {
            uses.push_back({use.trait, {}, {}});
        }
    }
    return uses;
}

void offer(Vm& vm, Class& side, Value selector, const Method& method) {
    const Method* own = vm.classes.ownMethod(side, selector);
    if (own != nullptr && (own->origin != Method::Origin::Trait || !isRequirement(*own))) return;
    if (isRequirement(method) && vm.classes.lookup(side.superclass, selector)) return;
    setMethod(vm, side, selector, {method.definition, method.scope, Method::Origin::Trait});
}

/// The side of the trait that a class's side takes methods from, or null.
Class* sourceOf(Vm& vm, Class& side, const TraitUse& use) {
    Class* trait = vm.globals.findClass(Scope::User, use.trait);
    if (trait == nullptr || !trait->isTrait || trait == &side.instanceSide()) return nullptr;
    return side.isMeta() ? &trait->classSide() : trait;
}

void offerPlain(Vm& vm, Class& side, const TraitUse& use, Class& source, Value selector) {
    const Method* method = vm.classes.ownMethod(source, selector);
    if (method != nullptr && !contains(use.exclusions, nameOf(selector))) {
        offer(vm, side, selector, *method);
    }
}

void offerAlias(Vm& vm, Class& side, Class& source, const std::string& alias,
                const std::string& original) {
    const Value selector = vm.symbols.intern(alias);
    const Method* method = vm.classes.ownMethod(source, vm.symbols.intern(original));
    if (method == nullptr ||
        method->definition->function.argumentCount != argumentCountOf(Symbol(selector))) {
        return;
    }
    auto renamed = std::make_shared<MethodDefinition>(*method->definition);
    renamed->selector = alias;
    if (alias == "isNil" || alias == "notNil") vm.nilTestsAreStandard = false;
    offer(vm, side, selector, {std::move(renamed), method->scope});
}

bool isFromTrait(const Method& method) {
    return method.origin == Method::Origin::Trait;
}

void compose(Vm& vm, Class& side) {
    dropMethodsIf(vm, side, isFromTrait);
    for (const TraitUse& use : usesOf(side)) {
        Class* source = sourceOf(vm, side, use);
        if (source == nullptr) continue;
        for (const Value selector : vm.classes.selectorsOf(*source)) {
            offerPlain(vm, side, use, *source, selector);
        }
        for (const auto& [alias, original] : use.aliases) {
            offerAlias(vm, side, *source, alias, original);
        }
    }
}

/// What compose() would do for one selector.
void composeOne(Vm& vm, Class& side, Value selector) {
    const auto present = side.methods.find(selector);
    if (present != side.methods.end() && isFromTrait(present->second)) {
        vm.compiled.noteMethodChange(side, selector);
        side.methods.erase(present);
    }
    for (const TraitUse& use : usesOf(side)) {
        Class* source = sourceOf(vm, side, use);
        if (source == nullptr) continue;
        offerPlain(vm, side, use, *source, selector);
        for (const auto& [alias, original] : use.aliases) {
            if (alias == nameOf(selector)) offerAlias(vm, side, *source, alias, original);
        }
    }
}

/// The instance sides of the classes and traits that name a trait on either side.
std::vector<Class*> usersOf(Vm& vm, const Class& instanceSide) {
    std::vector<Class*> users;
    if (!instanceSide.isTrait) return users;
    vm.classes.forEach([&](Class& side) {
        if (std::ranges::find(side.traits, instanceSide.name, &TraitUse::trait) !=
            side.traits.end()) {
            users.push_back(&side.instanceSide());
        }
    });
    return users;
}

void composeWithUsers(Vm& vm, Class& instanceSide, std::unordered_set<Class*>& underWay) {
    if (!underWay.insert(&instanceSide).second) return;
    compose(vm, instanceSide);
    compose(vm, instanceSide.classSide());
    for (Class* user : usersOf(vm, instanceSide)) {
        composeWithUsers(vm, *user, underWay);
    }
    underWay.erase(&instanceSide);
}

void composeOneWithUsers(Vm& vm, Class& side, Value selector,
                         std::unordered_set<Class*>& underWay) {
    if (!underWay.insert(&side).second) return;
    composeOne(vm, side, selector);
    for (Class* each : usersOf(vm, side.instanceSide())) {
        Class& user = side.isMeta() ? each->classSide() : *each;
        composeOneWithUsers(vm, user, selector, underWay);
        for (const TraitUse& use : user.traits) {
            for (const auto& [alias, original] : use.aliases) {
                if (original != nameOf(selector)) continue;
                composeOneWithUsers(vm, user, vm.symbols.intern(alias), underWay);
            }
        }
    }
    underWay.erase(&side);
}

}  // namespace

ClassDefinition withTraitVariables(Vm& vm, const ClassDefinition& definition) {
    ClassDefinition whole = definition;
    const Class* superclass = vm.globals.findClass(Scope::User, definition.superclass);
    const auto add = [](SideDefinition& side, const Class& source, const Class* inherited) {
        for (const std::string& variable : source.variables) {
            const bool isInherited = inherited != nullptr && inherited->slotOf(variable);
            if (!isInherited && !contains(side.variables, variable)) {
                side.variables.push_back(variable);
            }
        }
    };
    for (const TraitUse& use : definition.instanceSide.traits) {
        Class* trait = vm.globals.findClass(Scope::User, use.trait);
        if (trait == nullptr || !trait->isTrait) {
            throw DefinitionError(fmt::format("cannot define {}: its trait {} is not defined",
                                              definition.name, use.trait));
        }
        add(whole.instanceSide, *trait, superclass);
        add(whole.classSide, trait->classSide(), superclass ? superclass->otherSide : nullptr);
    }
    return whole;
}

void composeTraits(Vm& vm, Class& instanceSide) {
    std::unordered_set<Class*> underWay;
    composeWithUsers(vm, instanceSide, underWay);
}

void composeSelector(Vm& vm, Class& side, Value selector) {
    std::unordered_set<Class*> underWay;
    composeOneWithUsers(vm, side, selector, underWay);
}

}  // namespace spyglass
