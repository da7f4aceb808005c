#include "runtime/loader/loader.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "runtime/loader/class_editor.h"
#include "vm/heap/factory.h"

namespace spyglass {
namespace {

bool isExtension(const ClassDefinition& definition) {
    return definition.kind == ClassDefinition::Kind::Extension;
}

/// Each class after its superclass, traits and pools, and then the extensions.
std::vector<const ClassDefinition*> inLoadingOrder(const LoadedSource& source) {
    std::vector<const ClassDefinition*> pending;
    std::vector<const ClassDefinition*> extensions;
    NameMap<std::vector<const ClassDefinition*>> byName;
    for (const SourceUnit& unit : source.units) {
        for (const ClassPointer& each : unit.definitions) {
            (isExtension(*each) ? extensions : pending).push_back(each.get());
            if (!isExtension(*each)) byName[each->name].push_back(each.get());
        }
    }
    std::ranges::reverse(pending);

    std::vector<const ClassDefinition*> ordered;
    std::unordered_set<const ClassDefinition*> opened;
    std::unordered_set<const ClassDefinition*> placed;
    const auto require = [&](const std::string& name) {
        const auto found = byName.find(name);
        if (found == byName.end()) return;
        std::copy_if(found->second.rbegin(), found->second.rend(), std::back_inserter(pending),
                     [&](const ClassDefinition* each) { return !opened.contains(each); });
    };
    while (!pending.empty()) {
        const ClassDefinition* next = pending.back();
        if (opened.insert(next).second) {
            require(next->superclass);
            std::ranges::for_each(next->pools, require);
            std::ranges::for_each(next->instanceSide.traits, require, &TraitUse::trait);
        } else {
            pending.pop_back();
            if (placed.insert(next).second) ordered.push_back(next);
        }
    }
    ordered.insert(ordered.end(), extensions.begin(), extensions.end());
    return ordered;
}

bool definesClassInitialize(const ClassDefinition& definition) {
    return std::ranges::any_of(definition.classSide.methods, [](const MethodPointer& method) {
        return method->selector == "initialize";
    });
}

}  // namespace

Closure Loader::prepareScript(const SourceUnit& unit, Value self) {
    for (const std::string& name : unit.variables) {
        if (!vm_.globals.find(Scope::User, name)) vm_.globals.define(name, Value::nil());
    }
    Class* owner = self.isNil() ? nullptr : &vm_.classes.classOf(self);
    return Closure(vm_.linker.makeClosure(vm_.linker.link(unit.script, owner, Scope::User), self));
}

void Loader::install(const ClassDefinition& definition) {
    installNoting(definition);
}

Class& Loader::installNoting(const ClassDefinition& definition) {
    const Class* before = vm_.globals.findClass(Scope::User, definition.name);
    const auto known =
        before == nullptr ? decltype(before->classVariables){} : before->classVariables;
    Class& installed = ClassEditor(vm_).install(definition);
    for (const ClassVariableDefinition& variable : definition.classVariables) {
        const bool keepsValue = &installed == before && known.contains(variable.name);
        if (variable.initializer && !keepsValue) initializers_.push_back({&installed, variable});
    }
    return installed;
}

Class* Loader::installOrWarn(const ClassDefinition& definition) {
    ClassDefinition possible = definition;
    std::erase_if(possible.instanceSide.traits, [&](const TraitUse& use) {
        if (vm_.globals.findClass(Scope::User, use.trait) != nullptr) return false;
        warn(definition, fmt::format("{} goes without the trait {}, which is not defined",
                                     definition.name, use.trait));
        return true;
    });
    for (const std::string& pool : definition.pools) {
        if (vm_.globals.find(Scope::User, pool)) continue;
        warn(definition, fmt::format("{} goes without the pool {}, which is not defined",
                                     definition.name, pool));
    }
    try {
        return &installNoting(possible);
    } catch (const DefinitionError& error) {
        warn(definition, error.what());
        return nullptr;
    }
}

void Loader::warn(const ClassDefinition& definition, std::string_view message) {
    vm_.output.writeError(fmt::format("{}:{}:{}: warning: {}\n", definition.file->path(),
                                      definition.position.line, definition.position.column,
                                      message));
}

void Loader::load(const LoadedSource& source) {
    if (!source.isScript) {
        std::unordered_set<Class*> initialized;
        for (const ClassDefinition* definition : inLoadingOrder(source)) {
            // A reload keeps the values of class variables, so it must not initialize them again.
            const Class* before = vm_.globals.findClass(Scope::User, definition->name);
            const bool wasInitialized = before != nullptr && before->otherSide->methods.contains(
                                                                 vm_.symbols.intern("initialize"));
            Class* installed = installOrWarn(*definition);
            if (installed != nullptr && !installed->isTrait &&
                definesClassInitialize(*definition) && !(installed == before && wasInitialized) &&
                initialized.insert(installed).second) {
                toInitialize_.push_back(installed);
            }
        }
    }
    for (const SourceUnit& unit : source.units) {
        if (unit.script) scripts_.push_back(unit);
    }
}

Value Loader::takeSteps() {
    std::vector<Value> steps;
    const auto add = [&](Value receiver, std::string_view selector, auto... arguments) {
        const std::array step{receiver, vm_.symbols.intern(selector), arguments...};
        steps.push_back(makeArray(vm_.heap, step).value());
    };
    for (const auto& [owner, variable] : std::exchange(initializers_, {})) {
        const auto cell = owner->classVariables.find(variable.name);
        if (cell == owner->classVariables.end()) continue;
        const Code& code = vm_.linker.link(variable.initializer, &owner->classSide(), Scope::User);
        add(cell->second, "initializeFrom:", vm_.linker.makeClosure(code, owner->object));
    }
    for (const Class* each : std::exchange(toInitialize_, {})) {
        add(vm_.globals.find(Scope::Library, "Smalltalk").value_or(Value::nil()),
            "initializeLoaded:", each->object);
    }
    for (const SourceUnit& unit : std::exchange(scripts_, {})) {
        add(prepareScript(unit).value(), "value");
    }
    return makeArray(vm_.heap, steps).value();
}

}  // namespace spyglass
