#include "runtime/loader/revision.h"

#include <algorithm>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/class_rules.h"
#include "runtime/loader/load_history.h"
#include "runtime/loader/load_probes.h"
#include "runtime/loader/traits.h"

namespace spyglass {
namespace {

void addMissing(std::vector<std::string>& names, const std::vector<std::string>& more) {
    for (const std::string& name : more) {
        if (std::ranges::find(names, name) == names.end()) names.push_back(name);
    }
}

/// The classes and traits that use a trait, but do not have all of its variables yet.
std::vector<Class*> usersLackingVariablesOf(Vm& vm, const Class& trait) {
    const auto lacks = [](const Class& user, const Class& source) {
        return !std::ranges::all_of(source.variables, [&](const std::string& variable) {
            return user.slotOf(variable).has_value();
        });
    };
    std::vector<Class*> users;
    vm.classes.forEach([&](Class& side) {
        const bool isUser =
            !side.isMeta() &&
            std::ranges::find(side.traits, trait.name, &TraitUse::trait) != side.traits.end() &&
            vm.globals.findClass(Scope::User, trait.name) == &trait;
        if (isUser && (lacks(side, trait) || lacks(side.classSide(), *trait.otherSide))) {
            users.push_back(&side);
        }
    });
    return users;
}

}  // namespace

bool isExtension(const ClassDefinition& definition) {
    return definition.kind == ClassDefinition::Kind::Extension;
}

const std::string& baseNameOf(const ClassDefinition& definition) {
    return isExtension(definition) ? definition.name : definition.superclass;
}

Class* findBase(Vm& vm, const ClassDefinition& definition) {
    // `Stack subclass: Stack` means the library's, however often it is loaded.
    const Scope scope = definition.superclass == definition.name ? Scope::Library : Scope::User;
    return vm.globals.findClass(scope, baseNameOf(definition));
}

Class* findRedefined(Vm& vm, const ClassDefinition& definition) {
    if (isExtension(definition)) return nullptr;
    Class* found = vm.globals.findClass(Scope::User, definition.name);
    const bool isSame = found != nullptr && found->scope == Scope::User &&
                        found->name == definition.name &&
                        found->isTrait == (definition.kind == ClassDefinition::Kind::Trait);
    return isSame ? found : nullptr;
}

std::string complaintOfMissingBase(const ClassDefinition& definition) {
    if (isExtension(definition)) {
        return fmt::format("cannot extend {}: there is no such class", definition.name);
    }
    return fmt::format("cannot define {}: its superclass {} is not defined", definition.name,
                       definition.superclass);
}

Revision::Record Revision::make(Vm& vm, const std::function<void(Revision&)>& changes) {
    vm.classes.hideDead();
    Revision revision(vm);
    try {
        changes(revision);
    } catch (...) {
        revision.abandon();
        throw;
    }
    return revision.commit();
}

Revision::Record Revision::commit() {
    for (const Class* each : defined_) {
        reportClass(vm_, *each);
    }
    for (const auto& [side, method] : installed_) {
        reportMethod(vm_, *side, *method);
    }
    // In the heap, the journal's values are rewritten along with every other reference.
    const Array values = makeArrayPastLimit(vm_.heap, values_);
    return {std::move(journal_), values, reshaper_.finish()};
}

void Revision::abandon() {
    // A class that was made can have no instances yet, so it can be cut loose.
    for (Class* made : made_) {
        reshaper_.note(*made);
        vm_.classes.setSuperclass(*made, nullptr);
        Reshaper::layOut(*made);
    }
    journal_->restore(vm_, values_, reshaper_);
    reshaper_.finish();
}

Class& Revision::install(const ClassDefinition& definition) {
    Class* base = findBase(vm_, definition);
    if (base == nullptr && !baseNameOf(definition).empty()) {
        throw DefinitionError(complaintOfMissingBase(definition));
    }
    if (!isExtension(definition)) return define(definition, base);
    extend(*base, definition);
    return *base;
}

Class& Revision::define(const ClassDefinition& definition, Class* superclass) {
    if (Class* target = findRedefined(vm_, definition)) {
        redefine(*target, definition, superclass);
        return *target;
    }
    const ClassDefinition whole = withTraitVariables(vm_, definition);
    checkDefinition(nullptr, whole, superclass);
    if (vm_.classes.isFull()) refuse("cannot define {}: too many classes", definition.name);
    Class& made = *made_.emplace_back(&vm_.classes.make(whole, superclass));
    if (auto* history = vm_.findExtension<LoadHistory>()) history->forget(made);
    putDeclarations(vm_, made, whole, superclass);
    if (!definition.name.empty()) defineGlobal(definition.name, made.object);
    defined_.push_back(&made);
    putMethods(made, definition, Method::Origin::Definition);
    return made;
}

void Revision::redefine(Class& target, const ClassDefinition& definition, Class* superclass) {
    update(target, definition, superclass);
    defined_.push_back(&target);
    putMethods(target, definition, Method::Origin::Definition);
}

void Revision::extend(Class& target, const ClassDefinition& definition) {
    journal_->noteClass(vm_, target, values_);
    if (!definition.instanceSide.variables.empty() || !definition.classSide.variables.empty() ||
        !definition.classVariables.empty()) {
        ClassDefinition whole = ClassEditor::describe(target);
        addMissing(whole.instanceSide.variables, definition.instanceSide.variables);
        addMissing(whole.classSide.variables, definition.classSide.variables);
        std::ranges::copy(definition.classVariables, std::back_inserter(whole.classVariables));
        update(target, whole, target.superclass);
    }
    putMethods(target, definition, Method::Origin::Extension);
}

void Revision::dropMethods(Class& target, const std::function<bool(const Method&)>& isOutdated) {
    journal_->noteClass(vm_, target, values_);
    for (Class* side : {&target, &target.classSide()}) {
        dropMethodsIf(vm_, *side,
                      [&](const Method& each) { return each.definition && isOutdated(each); });
    }
}

void Revision::defineGlobal(std::string_view name, Value value) {
    journal_->noteGlobal(vm_, name, values_);
    vm_.globals.define(name, value);
}

void Revision::update(Class& target, const ClassDefinition& definition, Class* superclass) {
    const ClassDefinition whole = withTraitVariables(vm_, definition);
    checkDefinition(&target, whole, superclass);
    journal_->noteClass(vm_, target, values_);
    reshaper_.note(target);
    putDeclarations(vm_, target, whole, superclass);
    Reshaper::layOut(target);

    auto before = std::exchange(target.classVariables, {});
    for (const ClassVariableDefinition& variable : whole.classVariables) {
        if (!target.classVariables.insert(before.extract(variable.name)).inserted) {
            target.classVariables.emplace(variable.name,
                                          Cell::make(vm_.heap, Value::nil()).value());
        }
    }
    if (!target.isTrait) return;
    for (Class* user : usersLackingVariablesOf(vm_, target)) {
        update(*user, ClassEditor::describe(*user), user->superclass);
    }
}

void Revision::putMethods(Class& target, const ClassDefinition& definition, Method::Origin origin) {
    for (const MethodPointer& method : definition.instanceSide.methods) {
        putMethod(vm_, target, {method, Scope::User, origin});
        installed_.emplace_back(&target, method);
    }
    for (const MethodPointer& method : definition.classSide.methods) {
        putMethod(vm_, target.classSide(), {method, Scope::User, origin});
        installed_.emplace_back(&target.classSide(), method);
    }
    composeTraits(vm_, target);
}

}  // namespace spyglass
