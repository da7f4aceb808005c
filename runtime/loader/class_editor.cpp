#include "runtime/loader/class_editor.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "runtime/loader/reshaper.h"
#include "runtime/loader/traits.h"

namespace spyglass {
namespace {

template <typename... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw DefinitionError(fmt::format(format, std::forward<Arguments>(arguments)...));
}

void addMissing(std::vector<std::string>& names, const std::vector<std::string>& more) {
    for (const std::string& name : more) {
        if (std::ranges::find(names, name) == names.end()) names.push_back(name);
    }
}

/// Whether the VM itself makes or reads instances of the class, or of one below it.
bool isLaidOutByVm(const Class& side) {
    return side.index < ClassIndex::FirstOrdinary ||
           std::ranges::any_of(side.subclasses, [](Class* each) { return isLaidOutByVm(*each); });
}

/// The most slots that any class below adds to one side.
std::size_t slotsAddedBelow(const Class& instanceSide, Side side) {
    const auto count = [&](const Class& each) {
        return (side == Side::Class ? *each.otherSide : each).variables.size();
    };
    std::size_t most = 0;
    for (const Class* each : instanceSide.subclasses) {
        most = std::max(most, count(*each) - count(instanceSide) + slotsAddedBelow(*each, side));
    }
    return most;
}

std::size_t depthOf(const Class* side) {
    std::size_t depth = 0;
    for (; side != nullptr; side = side->superclass) {
        ++depth;
    }
    return depth;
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

/// Loading a file again drops the methods that its class definition no longer has.
void dropOutdatedMethods(Class& side, const ClassDefinition& definition) {
    std::erase_if(side.methods, [&](const auto& entry) {
        const Method& method = entry.second;
        return method.origin == Method::Origin::Definition && method.definition &&
               definition.file && method.definition->file != definition.file &&
               method.definition->file->path() == definition.file->path();
    });
}

}  // namespace

Class& ClassEditor::install(const ClassDefinition& definition) {
    if (definition.kind == ClassDefinition::Kind::Extension) {
        Class* target = vm_.globals.findClass(Scope::User, definition.name);
        if (target == nullptr) refuse("cannot extend {}: there is no such class", definition.name);
        extend(*target, definition);
        return *target;
    }
    Class* superclass = nullptr;
    if (!definition.superclass.empty()) {
        // `Stack subclass: Stack` means the library's, however often it is loaded.
        const Scope scope = definition.superclass == definition.name ? Scope::Library : Scope::User;
        superclass = vm_.globals.findClass(scope, definition.superclass);
        if (superclass == nullptr) {
            refuse("cannot define {}: its superclass {} is not defined", definition.name,
                   definition.superclass);
        }
    }
    return define(definition, superclass);
}

Class& ClassEditor::define(const ClassDefinition& definition, Class* superclass) {
    const bool isTrait = definition.kind == ClassDefinition::Kind::Trait;
    Class* target = vm_.globals.findClass(Scope::User, definition.name);
    if (target == nullptr || target->scope == Scope::Library || target->name != definition.name ||
        target->isTrait != isTrait) {
        check(nullptr, definition, superclass);
        if (vm_.classes.isFull()) refuse("cannot define {}: too many classes", definition.name);
        target = &vm_.classes.make(withTraitVariables(vm_, definition), superclass);
        target->traits = definition.instanceSide.traits;
        target->classSide().traits = definition.classSide.traits;
        if (!definition.name.empty()) vm_.globals.define(definition.name, target->object);
        putMethods(*target, definition, Method::Origin::Definition);
    } else {
        redefine(*target, definition, superclass);
    }
    return *target;
}

void ClassEditor::redefine(Class& target, const ClassDefinition& definition, Class* superclass) {
    update(target, definition, superclass);
    dropOutdatedMethods(target, definition);
    dropOutdatedMethods(target.classSide(), definition);
    putMethods(target, definition, Method::Origin::Definition);
}

void ClassEditor::extend(Class& target, const ClassDefinition& definition) {
    if (!definition.instanceSide.variables.empty() || !definition.classSide.variables.empty() ||
        !definition.classVariables.empty()) {
        ClassDefinition whole = describe(target);
        addMissing(whole.instanceSide.variables, definition.instanceSide.variables);
        addMissing(whole.classSide.variables, definition.classSide.variables);
        std::ranges::copy(definition.classVariables, std::back_inserter(whole.classVariables));
        update(target, whole, target.superclass);
    }
    putMethods(target, definition, Method::Origin::Extension);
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

void ClassEditor::check(const Class* target, const ClassDefinition& definition,
                        const Class* superclass) {
    constexpr std::size_t kMaxDepth = 1000;
    const std::string& name = definition.name;
    if (superclass != nullptr && (superclass->isTrait || superclass->isMeta())) {
        refuse("cannot define {}: {} can have no subclasses", name, superclass->fullName());
    }
    if (depthOf(superclass) >= kMaxDepth) {
        refuse("cannot define {}: it would have more than {} superclasses", name, kMaxDepth);
    }
    if (target != nullptr && superclass != nullptr && superclass->isOrInheritsFrom(*target)) {
        refuse("cannot define {}: it would inherit from itself", name);
    }
    const ClassDefinition whole = withTraitVariables(vm_, definition);
    for (const Side side : {Side::Instance, Side::Class}) {
        const bool isMeta = side == Side::Class;
        const auto& variables = (isMeta ? whole.classSide : whole.instanceSide).variables;
        std::set<std::string_view> seen;
        for (const std::string& variable : variables) {
            if (!seen.insert(variable).second) refuse("{} declares {} twice", name, variable);
        }
        std::size_t count = variables.size() + (target ? slotsAddedBelow(*target, side) : 0);
        if (superclass != nullptr) {
            count += (isMeta ? superclass->otherSide : superclass)->variables.size();
        }
        if (count > Shape::kMaxSlots) {
            refuse("cannot define {}: an object may have at most {} instance variables", name,
                   Shape::kMaxSlots);
        }
    }
    if (target != nullptr && isLaidOutByVm(*target) &&
        (whole.instanceSide.variables != target->ownVariables || superclass != target->superclass ||
         definition.layout != target->layout)) {
        refuse("cannot change the layout of {}, on which the VM relies: make a subclass", name);
    }
    if (target != nullptr && superclass != nullptr && target->instantiable &&
        !superclass->instantiable) {
        refuse("cannot move {} under {}, whose instances only the VM makes", name,
               superclass->name);
    }
}

void ClassEditor::update(Class& target, const ClassDefinition& definition, Class* superclass) {
    check(&target, definition, superclass);
    const ClassDefinition whole = withTraitVariables(vm_, definition);
    Reshaper reshaper(vm_, target);
    vm_.classes.setSuperclass(target, superclass);
    target.layout = whole.layout;
    target.pools = whole.pools;
    target.comment = whole.comment;
    target.package = whole.package;
    target.ownVariables = whole.instanceSide.variables;
    target.traits = whole.instanceSide.traits;
    target.classSide().ownVariables = whole.classSide.variables;
    target.classSide().traits = whole.classSide.traits;

    auto before = std::exchange(target.classVariables, {});
    for (const ClassVariableDefinition& variable : whole.classVariables) {
        if (!target.classVariables.insert(before.extract(variable.name)).inserted) {
            target.classVariables.emplace(variable.name,
                                          Cell::make(vm_.heap, Value::nil()).value());
        }
    }
    reshaper.finish();
    if (!target.isTrait) return;
    for (Class* user : usersLackingVariablesOf(vm_, target)) {
        update(*user, describe(*user), user->superclass);
    }
}

void ClassEditor::addMethod(Class& side, MethodPointer method, Method::Origin origin) {
    putMethod(side, {std::move(method), Scope::User, origin});
    noteNewMethods(side.instanceSide());
}

void ClassEditor::removeMethod(Class& side, Value selector) {
    side.methods[selector] = {};
    noteNewMethods(side.instanceSide());
}

void ClassEditor::putMethod(Class& side, Method method) {
    const std::string& selector = method.definition->selector;
    if (selector == "isNil" || selector == "notNil") vm_.nilTestsAreStandard = false;
    const Value key = vm_.symbols.intern(selector);
    side.methods[key] = std::move(method);
}

void ClassEditor::putMethods(Class& target, const ClassDefinition& definition,
                             Method::Origin origin) {
    for (const MethodPointer& method : definition.instanceSide.methods) {
        putMethod(target, {method, Scope::User, origin});
    }
    for (const MethodPointer& method : definition.classSide.methods) {
        putMethod(target.classSide(), {method, Scope::User, origin});
    }
    noteNewMethods(target);
}

void ClassEditor::noteNewMethods(Class& target) {
    composeTraits(vm_, target);
    vm_.sendCache.clear();
}

}  // namespace spyglass
