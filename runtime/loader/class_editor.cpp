#include "runtime/loader/class_editor.h"

#include "runtime/loader/code_changes.h"
#include "runtime/loader/load_probes.h"
#include "runtime/loader/revision.h"
#include "runtime/loader/traits.h"

namespace spyglass {

Class& ClassEditor::define(const ClassDefinition& definition, Class* superclass) {
    Class* defined = nullptr;
    Revision::make(vm_,
                   [&](Revision& revision) { defined = &revision.define(definition, superclass); });
    return *defined;
}

void ClassEditor::redefine(Class& target, const ClassDefinition& definition, Class* superclass) {
    Revision::make(vm_,
                   [&](Revision& revision) { revision.redefine(target, definition, superclass); });
}

ClassDefinition ClassEditor::describe(const Class& target) {
    ClassDefinition definition;
    definition.kind = target.isTrait ? ClassDefinition::Kind::Trait : ClassDefinition::Kind::Class;
    definition.name = target.name;
    if (target.superclass != nullptr) definition.superclass = target.superclass->name;
    definition.layout = target.layout;
    definition.comment = target.comment;
    definition.package = target.package;
    definition.pools = target.pools;
    for (const auto& [name, cell] : target.classVariables) {
        definition.classVariables.push_back({name, nullptr});
    }
    definition.instanceSide = {target.ownVariables, target.traits, {}};
    definition.classSide = {target.otherSide->ownVariables, target.otherSide->traits, {}};
    return definition;
}

void ClassEditor::addMethod(Class& side, MethodPointer method, Method::Origin origin) {
    reportMethod(vm_, side, *method);
    const Value selector = vm_.symbols.intern(method->selector);
    putMethod(vm_, side, {std::move(method), Scope::User, origin});
    noteChange(side, selector);
}

void ClassEditor::removeMethod(Class& side, Value selector) {
    setMethod(vm_, side, selector, {});
    noteChange(side, selector);
}

void ClassEditor::noteChange(Class& side, Value selector) {
    composeSelector(vm_, side, selector);
    vm_.sendCache.clear();
}

void putMethod(Vm& vm, Class& side, Method method) {
    const std::string& selector = method.definition->selector;
    if (selector == "isNil" || selector == "notNil") vm.nilTestsAreStandard = false;
    const Value key = vm.symbols.intern(selector);
    setMethod(vm, side, key, std::move(method));
}

void setMethod(Vm& vm, Class& side, Value selector, Method method) {
    CodeChanges::note(vm);
    vm.compiled.noteMethodChange(side, selector);
    vm.classes.placeFor(side, selector) = std::move(method);
}

void dropMethodsIf(Vm& vm, Class& side, const std::function<bool(const Method&)>& isUnwanted) {
    CodeChanges::note(vm);
    std::erase_if(side.methods, [&](const auto& entry) {
        if (!isUnwanted(entry.second)) return false;
        vm.compiled.noteMethodChange(side, entry.first);
        return true;
    });
}

void putDeclarations(Vm& vm, Class& target, const ClassDefinition& definition, Class* superclass) {
    CodeChanges::note(vm);
    if (target.superclass != superclass) vm.classes.setSuperclass(target, superclass);
    target.layout = definition.layout;
    target.pools = definition.pools;
    target.comment = definition.comment;
    target.package = definition.package;
    target.ownVariables = definition.instanceSide.variables;
    target.traits = definition.instanceSide.traits;
    target.classSide().ownVariables = definition.classSide.variables;
    target.classSide().traits = definition.classSide.traits;
}

}  // namespace spyglass
