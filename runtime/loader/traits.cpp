#include "runtime/loader/traits.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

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
    side.methods[selector] = {method.definition, method.scope, Method::Origin::Trait};
}

void compose(Vm& vm, Class& side) {
    std::erase_if(side.methods,
                  [](const auto& entry) { return entry.second.origin == Method::Origin::Trait; });
    for (const TraitUse& use : usesOf(side)) {
        Class* trait = vm.globals.findClass(Scope::User, use.trait);
        if (trait == nullptr || !trait->isTrait || trait == &side.instanceSide()) continue;
        Class& source = side.isMeta() ? trait->classSide() : *trait;
        for (const Value selector : vm.classes.selectorsOf(source)) {
            if (contains(use.exclusions, nameOf(selector))) continue;
            offer(vm, side, selector, *vm.classes.ownMethod(source, selector));
        }
        for (const auto& [alias, original] : use.aliases) {
            const Value selector = vm.symbols.intern(alias);
            const Method* method = vm.classes.ownMethod(source, vm.symbols.intern(original));
            if (method == nullptr ||
                method->definition->function.argumentCount != argumentCountOf(Symbol(selector))) {
                continue;
            }
            auto renamed = std::make_shared<MethodDefinition>(*method->definition);
            renamed->selector = alias;
            if (alias == "isNil" || alias == "notNil") vm.nilTestsAreStandard = false;
            offer(vm, side, selector, {std::move(renamed), method->scope});
        }
    }
}

void composeWithUsers(Vm& vm, Class& instanceSide, std::unordered_set<Class*>& underWay) {
    if (!underWay.insert(&instanceSide).second) return;
    compose(vm, instanceSide);
    compose(vm, instanceSide.classSide());
    if (instanceSide.isTrait) {
        vm.classes.forEach([&](Class& side) {
            if (std::ranges::find(side.traits, instanceSide.name, &TraitUse::trait) !=
                side.traits.end()) {
                composeWithUsers(vm, side.instanceSide(), underWay);
            }
        });
    }
    underWay.erase(&instanceSide);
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

}  // namespace spyglass
