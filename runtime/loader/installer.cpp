#include "runtime/loader/installer.h"

#include <algorithm>
#include <set>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/load_history.h"

namespace spyglass {
namespace {

/// Of both sides, and the class variables.
std::set<std::string> variablesOf(const ClassDefinition& definition) {
    std::set<std::string> names;
    for (const SideDefinition* side : {&definition.instanceSide, &definition.classSide}) {
        names.insert(side->variables.begin(), side->variables.end());
    }
    for (const ClassVariableDefinition& variable : definition.classVariables) {
        names.insert(variable.name);
    }
    return names;
}

}  // namespace

void addStepToKeep(Vm& vm, const RemovedValues& removed, std::vector<Value>& steps) {
    if (removed.inUse.empty()) return;
    steps.push_back(makeStep(vm, vm.libraryGlobal("RemovedVariables"),
                             "keep:", makeArrayPastLimit(vm.heap, removed.inUse).value()));
}

Class& Installer::install(Revision& revision, const ClassDefinition& definition,
                          Definitions later) {
    const Class* redefined = findRedefined(vm_, definition);
    const Class* before = isExtension(definition) ? findBase(vm_, definition) : redefined;
    std::vector<ClassVariableDefinition> fresh = definition.classVariables;
    std::erase_if(fresh, [&](const ClassVariableDefinition& each) {
        return !each.initializer || (before && before->classVariables.contains(each.name));
    });
    if (before != nullptr && isExtension(definition)) noteAddedVariables(*before, definition);

    Class& installed = redefined == nullptr
                           ? revision.install(definition)
                           : revision.install(withKeptVariables(*redefined, definition, later));
    for (ClassVariableDefinition& variable : fresh) {
        initializers_.push_back({&installed, std::move(variable)});
    }
    return installed;
}

/// A definition does not take away the variables that another file's extension has added, nor
/// those that its own load is about to declare again.
ClassDefinition Installer::withKeptVariables(const Class& target, ClassDefinition definition,
                                             Definitions later) {
    const std::set<std::string> declared = variablesOf(definition);
    auto& added = vm_.extension<LoadHistory>().addedVariables[&target];
    std::erase_if(added, [&](const auto& entry) { return declared.contains(entry.first); });

    std::set<std::string> wanted;
    for (const auto& [name, path] : added) {
        if (!paths_.covers(path)) wanted.insert(name);
    }
    for (const ClassDefinition* each : later) {
        if (each->name == definition.name) wanted.merge(variablesOf(*each));
    }
    const auto isKept = [&](const std::string& name) {
        return wanted.contains(name) && !declared.contains(name);
    };
    std::ranges::copy_if(target.ownVariables, std::back_inserter(definition.instanceSide.variables),
                         isKept);
    std::ranges::copy_if(target.otherSide->ownVariables,
                         std::back_inserter(definition.classSide.variables), isKept);
    for (const auto& [name, cell] : target.classVariables) {
        if (isKept(name)) definition.classVariables.push_back({name, nullptr});
    }
    return definition;
}

void Installer::noteAddedVariables(const Class& target, const ClassDefinition& extension) {
    const std::set<std::string> known = variablesOf(ClassEditor::describe(target));
    for (const std::string& name : variablesOf(extension)) {
        if (known.contains(name)) continue;
        vm_.extension<LoadHistory>().addedVariables[&target][name] = extension.file->path();
    }
}

std::vector<Value> Installer::steps(const RemovedValues& removed) {
    std::vector<Value> steps;
    addStepToKeep(vm_, removed, steps);
    for (const auto& [owner, variable] : initializers_) {
        const auto cell = owner->classVariables.find(variable.name);
        if (cell == owner->classVariables.end()) continue;
        const Code& code = vm_.linker.link(variable.initializer, &owner->classSide(), Scope::User);
        steps.push_back(makeStep(vm_, cell->second,
                                 "initializeFrom:", vm_.linker.makeClosure(code, owner->object)));
    }
    return steps;
}

}  // namespace spyglass
