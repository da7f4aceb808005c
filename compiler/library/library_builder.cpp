#include "compiler/library/library_builder.h"

#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "compiler/readers/script_reader.h"
#include "vm/bytecode/library_image.h"

namespace spyglass {
namespace {

bool answersNil(const Function& function) {
    return function.instructions[0].op == Opcode::ReturnConstant &&
           function.constants[0].kind == Constant::Kind::Nil;
}

template <typename T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

class LibraryBuilder {
public:
    BuiltLibrary build(std::span<const SourcePointer> files) && {
        for (const SourcePointer& file : files) {
            read(file);
        }
        for (const ClassPointer& extension : extensions_) {
            merge(*extension);
        }
        std::vector<ClassDefinition> classes;
        for (auto& [name, definition] : classes_) {
            checkAncestry(definition);
            checkGlobal(definition);
            checkSelectors(name, definition.instanceSide);
            checkSelectors(name + " class", definition.classSide);
            dropInitializers(definition);
            classes.push_back(definition);
        }
        if (!errors_.empty()) return {.errors = std::move(errors_)};
        return {.image = writeLibraryImage(classes)};
    }

private:
    void read(const SourcePointer& file) {
        try {
            const Script script = readScript(file);
            if (script.firstStatement) {
                report(*file, *script.firstStatement, "a library file holds only definitions");
            }
            for (const ClassPointer& definition : script.unit.definitions) {
                add(definition);
            }
        } catch (const CompileError& error) {
            errors_.emplace_back(error.what());
            // A file is named after its class, whose subclasses should not get errors too.
            const std::string& path = file->path();
            const std::string name = path.substr(path.rfind('/') + 1);
            unreadable_.insert(name.substr(0, name.rfind('.')));
        }
    }

    void add(const ClassPointer& definition) {
        if (definition->kind == ClassDefinition::Kind::Extension) {
            extensions_.push_back(definition);
            return;
        }
        const auto [entry, isNew] = classes_.try_emplace(definition->name, *definition);
        if (!isNew) {
            report(*definition, fmt::format("{} is already defined in {}", definition->name,
                                            entry->second.file->path()));
        }
    }

    void merge(const ClassDefinition& extension) {
        ClassDefinition* definition = find(extension.name, extension);
        if (definition == nullptr) return;
        append(definition->classVariables, extension.classVariables);
        for (const auto side : {&ClassDefinition::instanceSide, &ClassDefinition::classSide}) {
            append((definition->*side).variables, (extension.*side).variables);
            append((definition->*side).methods, (extension.*side).methods);
        }
    }

    ClassDefinition* find(const std::string& name, const ClassDefinition& user) {
        if (const auto found = classes_.find(name); found != classes_.end()) return &found->second;
        if (!unreadable_.contains(name)) {
            report(user, fmt::format("the library has no class {}", name));
        }
        return nullptr;
    }

    void checkAncestry(const ClassDefinition& definition) {
        if (definition.superclass.empty()) return;
        const ClassDefinition* ancestor = find(definition.superclass, definition);
        for (std::size_t steps = 0; ancestor != nullptr && steps < classes_.size(); ++steps) {
            if (ancestor == &definition) {
                report(definition, fmt::format("{} inherits from itself", definition.name));
                return;
            }
            const auto next = classes_.find(ancestor->superclass);
            ancestor = next == classes_.end() ? nullptr : &next->second;
        }
    }

    void checkGlobal(const ClassDefinition& definition) {
        const std::string& global = definition.global;
        if (!global.empty() && (classes_.contains(global) || !globals_.insert(global).second)) {
            report(definition, fmt::format("the name {} is already taken", global));
        }
    }

    void checkSelectors(std::string_view owner, const SideDefinition& side) {
        std::map<std::string_view, const MethodDefinition*> seen;
        for (const MethodPointer& method : side.methods) {
            const auto [entry, isNew] = seen.try_emplace(method->selector, method.get());
            if (isNew) continue;
            const MethodDefinition& first = *entry->second;
            report(*method->file, method->function.position,
                   fmt::format("{}>>{} is already defined at {}:{}", owner, method->selector,
                               first.file->path(), first.function.position.line));
        }
    }

    void dropInitializers(ClassDefinition& definition) {
        for (ClassVariableDefinition& variable : definition.classVariables) {
            const MethodPointer initializer = std::exchange(variable.initializer, nullptr);
            if (answersNil(initializer->function)) continue;
            report(*initializer->file, initializer->function.position,
                   "a library class variable starts as nil; fill it in a lazy accessor");
        }
    }

    void report(const ClassDefinition& definition, std::string_view message) {
        report(*definition.file, definition.position, message);
    }

    void report(const SourceFile& file, SourcePosition position, std::string_view message) {
        errors_.push_back(describeAt(file, position, message));
    }

    std::map<std::string, ClassDefinition> classes_;
    std::vector<ClassPointer> extensions_;
    std::set<std::string> globals_;
    std::set<std::string> unreadable_;
    std::vector<std::string> errors_;
};

}  // namespace

BuiltLibrary buildLibrary(std::span<const SourcePointer> files) {
    return LibraryBuilder().build(files);
}

}  // namespace spyglass
