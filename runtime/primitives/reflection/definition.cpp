// Defining classes and methods while the program runs. Where the request itself is at fault, a
// primitive answers a String that says why, and the library signals it as a CodeError.
#include <algorithm>
#include <array>

#include "compiler/syntax/parser.h"
#include "compiler/syntax/unicode.h"
#include "runtime/loader/class_editor.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/processes/fiber.h"
#include "runtime/primitives/reflection/mirrors.h"
#include "runtime/primitives/worker.h"
#include "vm/bytecode/layout_names.h"

namespace spyglass {
namespace {

Value complaintOf(Vm& vm, const CompileError& error) {
    std::string_view report = error.what();
    report.remove_suffix(1);  // The last newline.
    return makeString(vm.heap, report).value();
}

template <typename Action>
Value answerOrComplaint(Vm& vm, const Action& action) {
    try {
        return action();
    } catch (const CompileError& error) {
        return complaintOf(vm, error);
    } catch (const DefinitionError& error) {
        return makeString(vm.heap, std::string_view(error.what())).value();
    }
}

/// Compiles on a fiber, which gives way, and then uses the result in one step.
template <typename Compile, typename Use>
Value compileThen(Vm& vm, std::string path, String source, Compile compile, Use use) {
    return answerGivingWay(
        vm, [&vm, path = std::move(path), text = source.utf8(), compile = std::move(compile),
             use = std::move(use)](YieldHook hook) {
            return answerOrComplaint(
                vm, [&] { return use(compile(decodeSource(path, text, hook), hook)); });
        });
}

std::span<Value> elementsOf(Value array, std::size_t leastSize = 0) {
    if (!Array::accepts(array) || Array(array).size() < leastSize) {
        throw DefinitionError("a part of the class definition is malformed");
    }
    return Array(array).elements();
}

std::string textOf(Value string) {
    if (!String::accepts(string)) throw DefinitionError("a name must be a String or a Symbol");
    return nameOf(string);
}

std::string identifierOf(Value string) {
    std::string name = textOf(string);
    bool isValid = !name.empty() && startsName(String(string).at(0)) && !isReservedName(name);
    for (std::size_t index = 1; isValid && index < String(string).size(); ++index) {
        isValid = continuesName(String(string).at(index));
    }
    if (!isValid) throw DefinitionError("'" + name + "' is not a valid name");
    return name;
}

std::vector<std::string> identifiersOf(Value array) {
    std::vector<std::string> names;
    std::ranges::transform(elementsOf(array), std::back_inserter(names), identifierOf);
    return names;
}

std::vector<ClassVariableDefinition> classVariablesOf(Value array) {
    std::vector<ClassVariableDefinition> variables;
    for (std::string& name : identifiersOf(array)) {
        variables.push_back({std::move(name), nullptr});
    }
    return variables;
}

/// See TraitComposition for the form of a term.
std::vector<TraitUse> traitUsesOf(Value terms) {
    std::vector<TraitUse> uses;
    for (const Value term : elementsOf(terms)) {
        const std::span<Value> parts = elementsOf(term, 3);
        TraitUse& use = uses.emplace_back();
        use.trait = textOf(parts[0]);
        std::ranges::transform(elementsOf(parts[1]), std::back_inserter(use.exclusions), textOf);
        for (const Value alias : elementsOf(parts[2])) {
            const std::span<Value> pair = elementsOf(alias, 2);
            use.aliases.emplace_back(textOf(pair[0]), textOf(pair[1]));
        }
    }
    return uses;
}

Layout layoutOf(Value symbol) {
    const std::string wanted = textOf(symbol);
    if (const auto layout = layoutNamed(wanted)) return *layout;
    throw DefinitionError("there is no shape named " + wanted);
}

/// A ClassBuilder, whose variables are read by position.
class Builder : public View {
public:
    enum Part : std::uint8_t {
        Name,
        Superclass,
        ShapeName,
        Slots,
        ClassSlots,
        Shared,
        Pools,
        Traits,
        Package,
        IsTrait
    };

    using View::View;

    static bool accepts(Value value) {
        return hasFormat(value, Format::Fixed) && value.asObject()->slots().size() > IsTrait;
    }

    Value operator[](Part part) const { return object()->slot(part); }

    /// A part that is nil leaves the definition as it was.
    void applyTo(ClassDefinition& definition) const {
        const auto take = [&](Part part, auto& into, auto convert) {
            if (!(*this)[part].isNil()) into = convert((*this)[part]);
        };
        if ((*this)[IsTrait].isTrue()) definition.kind = ClassDefinition::Kind::Trait;
        take(ShapeName, definition.layout, layoutOf);
        take(Slots, definition.instanceSide.variables, identifiersOf);
        take(ClassSlots, definition.classSide.variables, identifiersOf);
        take(Shared, definition.classVariables, classVariablesOf);
        take(Pools, definition.pools, identifiersOf);
        take(Traits, definition.instanceSide.traits, traitUsesOf);
        take(Package, definition.package, textOf);
    }
};

Class* superclassOf(Vm& vm, Builder builder) {
    Class* superclass = vm.classes.fromObject(builder[Builder::Superclass]);
    if (superclass == nullptr && !builder[Builder::Superclass].isNil()) {
        throw DefinitionError("a superclass must be a class, or nil");
    }
    return superclass;
}

/// Makes a class, or changes `target`.
Class& build(Vm& vm, Builder builder, Class* target) {
    Class* superclass = superclassOf(vm, builder);
    ClassDefinition definition = target ? ClassEditor::describe(*target) : ClassDefinition{};
    builder.applyTo(definition);
    definition.superclass = superclass ? superclass->name : "";
    if (target == nullptr) return ClassEditor(vm).define(definition, superclass);
    ClassEditor(vm).redefine(*target, definition, superclass);
    return *target;
}

Value install(Vm& vm, Builder self) {
    return answerOrComplaint(vm, [&] {
        const std::string name = identifierOf(self[Builder::Name]);
        Class* target = vm.globals.findClass(Scope::User, name);
        const bool redefines = target != nullptr && target->scope == Scope::User &&
                               target->name == name &&
                               target->isTrait == self[Builder::IsTrait].isTrue();
        Class& built = build(vm, self, redefines ? target : nullptr);
        built.name = name;
        vm.globals.define(name, built.object);
        return built.object;
    });
}

Value buildAnonymous(Vm& vm, Builder self) {
    return answerOrComplaint(vm, [&] { return build(vm, self, nullptr).object; });
}

std::optional<Value> reshape(Vm& vm, Builder self, Value classObject) {
    Class* target = vm.classes.fromObject(classObject);
    if (target == nullptr || target->isMeta()) return std::nullopt;
    return answerOrComplaint(vm, [&] { return build(vm, self, target).object; });
}

Done removeClass(Vm& vm, Class& self) {
    if (self.isMeta() || self.scope == Scope::Library) return Done::No;
    if (!isUnlisted(vm, self)) vm.globals.remove(self.name);
    return Done::Yes;
}

Done setComment(Vm& /*vm*/, Class& self, String comment) {
    self.instanceSide().comment = comment.utf8();
    return Done::Yes;
}

Value compile(Vm& vm, Class& self, String source, String protocol) {
    const auto compile = [name = protocol.utf8()](const SourcePointer& file, YieldHook hook) {
        auto method = std::make_shared<MethodDefinition>(*compileMethod(file, hook));
        method->protocol = name;
        return MethodPointer(std::move(method));
    };
    const auto add = [&vm, &self](const MethodPointer& method) {
        ClassEditor(vm).addMethod(self, method);
        return vm.symbols.intern(method->selector);
    };
    if (source.size() <= kLongSourceBytes || worksOnTheSpot(vm, WorkKind::Computes)) {
        return compileThen(vm, "(compile)", source, compile, add);
    }
    auto work = [text = source.utf8(), compile, add](const std::stop_token& stop) -> Conclusion {
        const std::function<void()> check = stoppingAt(stop);
        const YieldHook hook(check);
        try {
            return [add, method = compile(decodeSource("(compile)", text, hook), hook)](
                       Vm& /*vm*/) { return add(method); };
        } catch (const CompileError& error) {
            return [error](Vm& home) { return complaintOf(home, error); };
        }
    };
    return answerFromWorker(vm, WorkKind::Computes, "compile", std::move(work));
}

Done addMethod(Vm& vm, Class& self, Symbol selector, MethodMirror mirror) {
    if (argumentCountOf(selector) != mirror->function.argumentCount) return Done::No;
    auto method = std::make_shared<MethodDefinition>(*mirror.definition());
    method->selector = selector.utf8();
    ClassEditor(vm).addMethod(self, std::move(method));
    return Done::Yes;
}

Done removeSelector(Vm& vm, Class& self, Symbol selector) {
    if (vm.classes.ownMethod(self, selector.value()) != nullptr) {
        ClassEditor(vm).removeMethod(self, selector.value());
    }
    return Done::Yes;
}

/// A block that takes the named arguments, and runs the source as a method of `receiver` would.
Value compileBlock(Vm& vm, Unused /*self*/, String source, Value receiver, Value argumentNames) {
    const auto link = [&vm, self = vm.roots.add(receiver)](const MethodPointer& method) {
        const Code& code = vm.linker.link(method, &vm.classes.classOf(*self), Scope::User);
        return vm.linker.makeClosure(code, *self);
    };
    return answerOrComplaint(vm, [&] {
        const auto compile = [names = identifiersOf(argumentNames)](const SourcePointer& file,
                                                                    YieldHook hook) {
            return compileDoIt(file, names, hook);
        };
        return compileThen(vm, "(evaluate)", source, compile, link);
    });
}

}  // namespace

PrimitiveRows definitionPrimitives() {
    static constexpr std::array kRows{
        primitive<install>("builderInstall"),
        primitive<buildAnonymous>("builderBuild"),
        primitive<reshape>("builderReshape"),
        classPrimitive<removeClass>("classRemove"),
        classPrimitive<setComment>("classSetComment"),
        classPrimitive<compile>("classCompile"),
        classPrimitive<addMethod>("classAddMethod"),
        classPrimitive<removeSelector>("classRemoveSelector"),
        primitive<compileBlock>("compileBlock"),
    };
    return kRows;
}

}  // namespace spyglass
