#include "runtime/inspect/debug/notes.h"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "compiler/codegen/method_compiler.h"

namespace spyglass::debug {
namespace {

/// An extension of the Vm.
struct KnownNotes {
    std::map<MethodPointer, MethodPointer> recompiled;
    std::map<std::string, std::string> fullPaths;
};

MethodPointer compileAgain(const MethodPointer& method) try {
    const OrdinaryCompilation asBuilt;
    TokenStream tokens(method->file,
                       {method->file->text().substr(method->sourceStart, method->sourceSize),
                        method->function.position});
    return readMethod(tokens, MethodForm::Bracketed);
} catch (const CompileError&) {
    return method;  // The initial value of a class variable is no method.
}

/// What stands in `copy` where `wanted` stands in `original`, or null.
const Function* counterpart(const Function& wanted, const Function& original,
                            const Function& copy) {
    if (original.instructions.size() != copy.instructions.size() ||
        original.blocks.size() != copy.blocks.size()) {
        return nullptr;
    }
    if (&wanted == &original) return &copy;
    for (std::size_t index = 0; index < copy.blocks.size(); ++index) {
        const Function* found = counterpart(wanted, original.blocks[index], copy.blocks[index]);
        if (found != nullptr) return found;
    }
    return nullptr;
}

bool matchesGlob(const std::string& glob, const std::string& text) {
    return fnmatch(glob.c_str(), text.c_str(), FNM_NOESCAPE) == 0;
}

}  // namespace

const Function& notedFunction(Vm& vm, const Code& code) {
    if (code.method.scope == Scope::User) return code.function;
    const MethodPointer& method = code.method.definition;
    MethodPointer& copy = vm.extension<KnownNotes>().recompiled[method];
    if (copy == nullptr) copy = compileAgain(method);
    const Function* found = counterpart(code.function, method->function, copy->function);
    return found == nullptr ? code.function : *found;
}

void forEachFunction(const Function& outer, const std::function<void(const Function&)>& visit) {
    visit(outer);
    for (const Function& block : outer.blocks) {
        forEachFunction(block, visit);
    }
}

void forEachMethod(const ClassDefinition& definition, const MethodVisitor& visit) {
    for (const MethodPointer& each : definition.instanceSide.methods) {
        visit(definition.name + ">>" + each->selector, *each);
    }
    for (const MethodPointer& each : definition.classSide.methods) {
        visit(definition.name + " class>>" + each->selector, *each);
    }
}

void forEachLoadedMethod(Vm& vm, const MethodVisitor& visit) {
    vm.classes.forEach([&](const Class& side) {
        for (const auto& [selector, method] : side.methods) {
            if (method.definition == nullptr || method.scope == Scope::Library) continue;
            visit(side.fullName() + ">>" + method.definition->selector, *method.definition);
        }
    });
    vm.linker.forEach([&](const LinkedMethod& method) {
        if (method.owner != nullptr) return;
        visit("", *method.definition);
        for (const Constant& each : method.definition->function.constants) {
            if (each.definition != nullptr) forEachMethod(*each.definition, visit);
        }
    });
}

/// A return may have been copied to the end of each branch, so one statement can come twice.
std::vector<StatementNote> lineStartsOf(const Function& function) {
    std::map<std::uint32_t, std::uint32_t> leastColumns;
    for (const auto& [instruction, position] : function.statements) {
        std::uint32_t& least =
            leastColumns.try_emplace(position.line, position.column).first->second;
        least = std::min(least, position.column);
    }
    std::vector<StatementNote> starts = function.statements;
    std::erase_if(starts, [&](const StatementNote& each) {
        return each.position.column != leastColumns[each.position.line];
    });
    return starts;
}

const std::string& fullPathOf(Vm& vm, const std::string& path) {
    const auto [entry, isNew] = vm.extension<KnownNotes>().fullPaths.try_emplace(path, path);
    if (std::error_code error; isNew && std::filesystem::is_regular_file(path, error)) {
        const std::filesystem::path full = std::filesystem::canonical(path, error);
        if (!error) entry->second = full.string();
    }
    return entry->second;
}

bool matches(const std::string& pattern, LinkedMethod& method) {
    const std::string& selector = method.definition->selector;
    if (method.owner == nullptr || method.isHidden) return false;
    const std::size_t arrow = pattern.find(">>", 1);
    if (arrow == std::string::npos) {
        return method.scope == Scope::User && matchesGlob(pattern, selector);
    }
    return matchesGlob(pattern.substr(0, arrow), method.ownerName()) &&
           matchesGlob(pattern.substr(arrow + 2), selector);
}

}  // namespace spyglass::debug
