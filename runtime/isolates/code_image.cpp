#include "runtime/isolates/code_image.h"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/revision.h"
#include "vm/heap/factory.h"

namespace spyglass::isolates {
namespace {

bool isOwn(const Method& method) {
    return method.definition != nullptr && method.scope == Scope::User &&
           method.origin != Method::Origin::Trait;
}

std::vector<MethodPointer> ownMethodsOf(const Class& side) {
    std::vector<MethodPointer> methods;
    for (const auto& [selector, method] : side.methods) {
        if (isOwn(method)) methods.push_back(method.definition);
    }
    std::ranges::sort(methods);
    return methods;
}

/// Of a library class, what the program has added to it.
ClassDefinition additionsTo(Vm& vm, const Class& target) {
    const ClassDefinition built = vm.classes.library().readClass(target.libraryEntry.value());
    ClassDefinition added = ClassEditor::describe(target);
    const auto dropAll = [](std::vector<std::string>& names,
                            const std::vector<std::string>& unwanted) {
        std::erase_if(
            names, [&](const std::string& each) { return std::ranges::count(unwanted, each) > 0; });
    };
    dropAll(added.instanceSide.variables, built.instanceSide.variables);
    dropAll(added.classSide.variables, built.classSide.variables);
    std::erase_if(added.classVariables, [&](const ClassVariableDefinition& each) {
        return std::ranges::count(built.classVariables, each.name, &ClassVariableDefinition::name) >
               0;
    });
    added.kind = ClassDefinition::Kind::Extension;
    return added;
}

bool areAlike(const SideDefinition& one, const SideDefinition& other) {
    const auto partsOf = [](const TraitUse& use) {
        return std::tie(use.trait, use.exclusions, use.aliases);
    };
    return one.variables == other.variables && one.methods == other.methods &&
           std::ranges::equal(one.traits, other.traits, {}, partsOf, partsOf);
}

bool areAlike(const ClassDefinition& one, const ClassDefinition& other) {
    constexpr auto kName = &ClassVariableDefinition::name;
    return std::tie(one.superclass, one.layout, one.pools) ==
               std::tie(other.superclass, other.layout, other.pools) &&
           std::ranges::equal(one.classVariables, other.classVariables, {}, kName, kName) &&
           areAlike(one.instanceSide, other.instanceSide) &&
           areAlike(one.classSide, other.classSide);
}

void addNamesIn(const Function& function, std::set<std::string>& names) {
    for (const Instruction& each : function.instructions) {
        if (each.op == Opcode::LoadName || each.op == Opcode::StoreName)
            names.insert(function.names[static_cast<std::size_t>(each.x)]);
    }
    for (const Function& block : function.blocks) {
        addNamesIn(block, names);
    }
}

class ImageMaker {
public:
    ImageMaker(Vm& vm, const ImagePointer& last) : vm_(vm) {
        for (const ClassPointer& each :
             last == nullptr ? std::vector<ClassPointer>() : last->classes) {
            before_[{each->name, isExtension(*each)}] = each;
        }
    }

    /// The library's come first, since a class of the program's may hide one's name.
    CodeImage make() && {
        for (const Scope scope : {Scope::Library, Scope::User}) {
            vm_.classes.forEach([&](const Class& each) {
                if (each.isMeta() || each.scope != scope) return;
                if (scope == Scope::Library) return addExtension(each);
                addClass(each);
            });
        }
        return std::move(image_);
    }

private:
    void addExtension(const Class& target) {
        const auto hasOwn = [](const Class& side) {
            return std::ranges::any_of(side.methods,
                                       [](const auto& each) { return isOwn(each.second); });
        };
        if (hasOwn(target) || hasOwn(*target.otherSide) || before_.contains({target.name, true})) {
            add(target, additionsTo(vm_, target));
        }
    }

    /// Answers false for a class that cannot be named, or that builds on one.
    bool addClass(const Class& target) {
        if (target.scope == Scope::Library) return true;
        const auto [entry, isNew] = visited_.try_emplace(&target, false);
        if (!isNew) return entry->second;
        if (!vm_.globals.lists(target) ||
            (target.superclass != nullptr && !addClass(*target.superclass)))
            return false;
        for (const TraitUse& use : target.traits) {
            const Class* trait = vm_.globals.findClass(Scope::User, use.trait);
            if (trait == nullptr || !addClass(*trait)) return false;
        }
        add(target, ClassEditor::describe(target));
        image_.ownClassNames.insert(target.name);
        return entry->second = true;
    }

    void add(const Class& target, ClassDefinition definition) {
        definition.instanceSide.methods = ownMethodsOf(target);
        definition.classSide.methods = ownMethodsOf(*target.otherSide);
        for (const SideDefinition* side : {&definition.instanceSide, &definition.classSide}) {
            for (const MethodPointer& each : side->methods) {
                addNamesIn(each->function, image_.mentionedNames);
            }
        }
        // The library's name for a superclass must not be taken for a class of the program's.
        if (target.superclass != nullptr && target.superclass->scope == Scope::Library)
            definition.global = "library";
        const ClassPointer& old = before_[{definition.name, isExtension(definition)}];
        if (old != nullptr && areAlike(*old, definition)) return image_.classes.push_back(old);
        image_.classes.push_back(std::make_shared<ClassDefinition>(std::move(definition)));
    }

    Vm& vm_;
    std::map<std::pair<std::string, bool>, ClassPointer> before_;
    std::map<const Class*, bool> visited_;
    CodeImage image_;
};

void install(Vm& vm, Revision& revision, const ClassDefinition& definition) {
    const auto isProgramsOwn = [](const Method& each) { return each.scope == Scope::User; };
    if (isExtension(definition)) {
        Class& target = *vm.classes.libraryClass(definition.name);
        revision.dropMethods(target, isProgramsOwn);
        return revision.extend(target, definition);
    }
    if (Class* old = findRedefined(vm, definition)) revision.dropMethods(*old, isProgramsOwn);
    const Scope scope = definition.global.empty() ? Scope::User : Scope::Library;
    revision.define(definition, definition.superclass.empty()
                                    ? nullptr
                                    : vm.globals.findClass(scope, definition.superclass));
}

}  // namespace

ImagePointer takeImage(Vm& vm, const ImagePointer& last) {
    CodeImage image = ImageMaker(vm, last).make();
    return last != nullptr && last->classes == image.classes
               ? last
               : std::make_shared<CodeImage>(std::move(image));
}

void installImage(Vm& vm, const CodeImage& image, const CodeImage* last) {
    if (&image == last || image.classes.empty()) return;
    const std::set<ClassPointer> present =
        last == nullptr ? std::set<ClassPointer>()
                        : std::set(last->classes.begin(), last->classes.end());
    Revision::make(vm, [&](Revision& revision) {
        for (const ClassPointer& each : image.classes) {
            if (!present.contains(each)) install(vm, revision, *each);
        }
    });
}

ClassState takeState(Vm& vm, Packer& packer, const CodeImage& image, std::set<std::string>& known) {
    ClassState state;
    packer.begin(Packer::Locks::Copy);
    const auto add = [&](const Class* owner, const std::string& name, Value value) {
        const std::string title =
            owner == nullptr ? name : fmt::format("{} of {}", name, owner->fullName());
        if (!known.insert(title).second) return;
        ClassState::Place& place =
            state.places.emplace_back(owner == nullptr ? nullptr : packer.keyOf(*owner), name);
        try {
            packer.add(value);
        } catch (const CopyError& error) {
            place.complaint = fmt::format("The variable {} needs a value of this isolate's own. {}",
                                          title, error.what());
            packer.add(Value::nil());
        }
    };
    for (const ClassPointer& definition : image.classes) {
        const Class* owner = vm.globals.findClass(
            isExtension(*definition) ? Scope::Library : Scope::User, definition->name);
        if (owner == nullptr) continue;
        for (const auto& [name, cell] : owner->classVariables) {
            if (std::ranges::count(definition->classVariables, name,
                                   &ClassVariableDefinition::name) > 0)
                add(owner, name, Cell(cell).get());
        }
        const std::vector<std::string>& names = owner->otherSide->variables;
        for (std::size_t slot = 0; slot < names.size() && !isExtension(*definition); ++slot) {
            add(owner->otherSide, names[slot], owner->object.asObject()->slot(slot));
        }
    }
    for (const std::string& name : image.mentionedNames) {
        const Cell cell = vm.globals.cell(Scope::User, name);
        if (!cell.isBound() || image.ownClassNames.contains(name)) continue;
        if (vm.globals.find(Scope::Library, name) != cell.get()) add(nullptr, name, cell.get());
    }
    state.values = packer.finish();
    return state;
}

void installState(Vm& vm, Unpacker& unpacker, const ClassState& state) {
    const std::span<const Value> values =
        unpacker.unpack({state.values.words, state.values.attachments});
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto& [key, name, complaint] = state.places[index];
        Value value = values[index];
        if (!complaint.empty()) {
            Object* marker =
                vm.heap.allocate(vm.classes.libraryClass(LibraryName("UncopiedValue"))->shape);
            vm.heap.store(marker, marker->slot(librarySlot("UncopiedValue", "complaint")),
                          makeString(vm.heap, complaint).value());
            value = marker->value();
        }
        Class* owner = key == nullptr ? nullptr : &unpacker.classFor(key);
        if (owner == nullptr) {
            vm.globals.define(name, value);
        } else if (const auto slot = owner->isMeta() ? owner->slotOf(name) : std::nullopt) {
            Object* holder = owner->instanceSide().object.asObject();
            vm.heap.store(holder, holder->slot(*slot), value);
        } else if (const auto cell = owner->classVariables.find(name);
                   cell != owner->classVariables.end()) {
            Cell(cell->second).set(vm.heap, value);
        }
    }
}

}  // namespace spyglass::isolates
