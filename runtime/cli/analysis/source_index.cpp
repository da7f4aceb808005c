#include "runtime/cli/analysis/source_index.h"

#include <algorithm>

#include "compiler/readers/file_tree_reader.h"
#include "runtime/inspect/debug/notes.h"
#include "stdlib/library.h"
#include "vm/bytecode/library_image.h"

namespace spyglass::analysis {
namespace {

namespace fs = std::filesystem;

/// A file may say that a class inherits from itself.
constexpr std::size_t kMostAncestors = 200;

std::string keyOf(const fs::path& path) {
    std::error_code error;
    const fs::path full = fs::weakly_canonical(path, error);
    return error ? path.string() : full.string();
}

void addSide(KnownClass::Part& part, const SideDefinition& side) {
    part.variables.insert(side.variables.begin(), side.variables.end());
    for (const MethodPointer& each : side.methods) {
        part.methods[each->selector] = each;
    }
    for (const TraitUse& use : side.traits) {
        part.traits.push_back(use.trait);
    }
}

void addDefinition(KnownClass& known, const ClassPointer& definition) {
    if (definition->kind != ClassDefinition::Kind::Extension) known.definition = definition;
    addSide(known.sides[0], definition->instanceSide);
    addSide(known.sides[1], definition->classSide);
    for (const TraitUse& use : definition->instanceSide.traits) {
        known.sides[1].traits.push_back(use.trait);
    }
    for (const ClassVariableDefinition& each : definition->classVariables) {
        known.classVariables.insert(each.name);
    }
    known.pools.insert(known.pools.end(), definition->pools.begin(), definition->pools.end());
}

/// The literal arguments of `load:` in a script.
std::vector<std::string> pathsLoadedBy(const MethodDefinition& script) {
    std::vector<std::string> paths;
    const Constant* last = nullptr;
    forEachInstruction(script,
                       [&](const Function& function, const Instruction& each, SourcePosition) {
                           if (last != nullptr && selectorOf(function, each) == "load:")
                               paths.push_back(last->text);
                           last = each.op == Opcode::LoadConstant
                                      ? &function.constants[static_cast<std::size_t>(each.x)]
                                      : nullptr;
                           if (last != nullptr && last->kind != Constant::Kind::String)
                               last = nullptr;
                       });
    return paths;
}

}  // namespace

std::string_view selectorOf(const Function& function, const Instruction& instruction) {
    const OpcodeInfo& info = infoOf(instruction.op);
    const bool isNamed = info.operands == Operands::Send || info.operands == Operands::SendInPlace;
    return isNamed ? function.names[static_cast<std::size_t>(instruction.x)] : info.selector;
}

std::string_view nameOf(const Function& function, const Instruction& instruction) {
    if (instruction.op != Opcode::LoadName && instruction.op != Opcode::StoreName) return {};
    return function.names[static_cast<std::size_t>(instruction.x)];
}

void forEachInstruction(const MethodDefinition& method, const InstructionVisitor& visit) {
    debug::forEachFunction(method.function, [&](const Function& function) {
        for (std::size_t index = 0; index < function.instructions.size(); ++index) {
            visit(function, function.instructions[index], function.positions[index]);
        }
    });
}

std::vector<Occurrence> IndexedFile::methods() const {
    std::vector<Occurrence> found;
    for (const SourceUnit& unit : units) {
        for (const ClassPointer& each : unit.definitions) {
            for (const MethodPointer& method : each->instanceSide.methods) {
                found.push_back({each->name, false, method, each.get()});
            }
            for (const MethodPointer& method : each->classSide.methods) {
                found.push_back({each->name, true, method, each.get()});
            }
            for (const ClassVariableDefinition& variable : each->classVariables) {
                if (variable.initializer) found.push_back({each->name, true, variable.initializer});
            }
        }
        if (unit.script != nullptr) found.push_back({.method = unit.script});
    }
    return found;
}

SourceIndex::SourceIndex() {
    const LibraryImage image(libraryImageBytes());
    for (const std::string_view name : image.names()) {
        libraryGlobals_.emplace(name);
        const auto entry = image.findClass(name);
        if (!entry) continue;
        const auto definition = std::make_shared<ClassDefinition>(image.readClass(*entry));
        for (const auto& [side, part] : {std::pair(Side::Instance, &definition->instanceSide),
                                         std::pair(Side::Class, &definition->classSide)}) {
            for (const std::string_view selector : image.selectors(*entry, side)) {
                part->methods.push_back(image.readMethod(*entry, side, selector));
            }
        }
        libraryDefinitions_.push_back(definition);
    }
}

std::vector<std::string> SourceIndex::read(const fs::path& path) {
    std::vector<std::string> keys;
    std::set<fs::path> visited;
    readFolder(path, visited, keys);
    return keys;
}

void SourceIndex::readFolder(const fs::path& folder, std::set<fs::path>& visited,
                             std::vector<std::string>& keys) {
    if (!visited.insert(realPath(folder)).second) return;
    if (isFolder(folder) && !isFileTreeClass(folder)) {
        for (const fs::path& entry : visibleEntries(folder)) {
            const bool isForeign =
                entry.filename() == "monticello.meta" || entry.filename() == "node_modules";
            if (isSmalltalkFile(entry) || (isFolder(entry) && !isForeign))
                readFolder(entry, visited, keys);
        }
        return;
    }
    IndexedFile file;
    try {
        file.source = isFolder(folder) ? std::make_shared<SourceFile>(folder.string(), "")
                                       : readSourceFile(folder);
        file.units = (isFolder(folder) ? readPath(folder) : readSource(file.source)).units;
    } catch (const CompileError& error) {
        if (file.source == nullptr) file.source = std::make_shared<SourceFile>(folder.string(), "");
        file.error = error;
    }
    files_[keys.emplace_back(keyOf(folder))] = std::move(file);
}

std::string SourceIndex::put(const fs::path& path, std::string_view bytes) {
    std::string key = keyOf(path);
    IndexedFile& file = files_[key];
    file.error.reset();
    try {
        file.source = std::make_shared<SourceFile>(path.string(), "");
        file.source = decodeSource(path.string(), bytes);
        file.units = readSource(file.source).units;
    } catch (const CompileError& error) {
        file.error = error;
    }
    return key;
}

/// What is read here may load more, and never takes the place of a text that is known already.
void SourceIndex::followLoads() {
    std::vector<fs::path> wanted;
    for (const auto& [key, file] : files_) {
        for (const SourceUnit& unit : file.units) {
            if (unit.script == nullptr) continue;
            for (const std::string& each : pathsLoadedBy(*unit.script)) {
                const fs::path path =
                    (fs::path(file.source->path()).parent_path() / each).lexically_normal();
                if (followed_.insert(keyOf(path)).second) wanted.push_back(path);
            }
        }
    }
    if (wanted.empty()) return;
    std::map<std::string, IndexedFile> known = std::exchange(files_, {});
    for (const fs::path& path : wanted) {
        if (isFile(path) || isFolder(path)) read(path);
    }
    known.merge(files_);
    files_ = std::move(known);
    followLoads();
}

void SourceIndex::link() {
    followLoads();
    library_.clear();
    own_.clear();
    scriptVariables_.clear();
    globals_ = libraryGlobals_;
    for (const ClassPointer& each : libraryDefinitions_) {
        addDefinition(library_[each->name], each);
        library_[each->name].isLibrary = true;
    }
    std::vector<ClassPointer> extensions;
    for (const auto& [key, file] : files_) {
        for (const SourceUnit& unit : file.units) {
            scriptVariables_.insert(unit.variables.begin(), unit.variables.end());
            for (const ClassPointer& each : unit.definitions) {
                if (each->kind == ClassDefinition::Kind::Extension) {
                    extensions.push_back(each);
                    continue;
                }
                addDefinition(own_[each->name], each);
                globals_.insert({each->name, each->global});
            }
        }
    }
    globals_.insert(scriptVariables_.begin(), scriptVariables_.end());
    selectors_.clear();
    for (const ClassPointer& each : extensions) {
        Classes& classes = own_.contains(each->name) ? own_ : library_;
        if (classes.contains(each->name)) addDefinition(classes[each->name], each);
    }
    for (const auto& [key, file] : files_) {
        for (const Occurrence& each : file.methods()) {
            selectors_.insert(each.method->selector);
        }
    }
    linkHierarchy();
}

void SourceIndex::linkHierarchy() {
    for (Classes* classes : {&library_, &own_}) {
        const auto find = [&](const std::string& name) -> KnownClass* {
            if (const auto near = classes->find(name); near != classes->end()) return &near->second;
            return library_.contains(name) ? &library_[name] : nullptr;
        };
        for (auto& [name, known] : *classes) {
            if (KnownClass* above = find(known.definition->superclass)) {
                known.superclass = above;
                above->subclasses.push_back(&known);
            }
            for (const TraitUse& use : known.definition->instanceSide.traits) {
                if (KnownClass* trait = find(use.trait)) trait->subclasses.push_back(&known);
                for (const auto& [alias, original] : use.aliases) {
                    const MethodPointer method = lookUp({find(use.trait)}, original).second;
                    if (method != nullptr) known.sides[0].methods.emplace(alias, method);
                }
            }
        }
    }
    forEachBehavior([&](Behavior each) {
        for (const auto& [selector, method] : each.part().methods) {
            selectors_.insert(selector);
        }
    });
}

const KnownClass* SourceIndex::classNamed(std::string_view name) const {
    for (const Classes* classes : {&own_, &library_}) {
        if (const auto found = classes->find(name); found != classes->end()) return &found->second;
    }
    return nullptr;
}

bool SourceIndex::isOnlyClass(const std::string& name, Behavior owner) const {
    bool isVariable = scriptVariables_.contains(name);
    forEachAncestor(owner, [&](Behavior each) {
        isVariable |=
            each.part().variables.contains(name) || each.known->classVariables.contains(name);
    });
    return !isVariable && classNamed(name) != nullptr;
}

void SourceIndex::forEachBehavior(const std::function<void(Behavior)>& visit) const {
    for (const Classes* classes : {&own_, &library_}) {
        for (const auto& [name, known] : *classes) {
            visit({&known, false});
            visit({&known, true});
        }
    }
}

bool SourceIndex::forEachAncestor(Behavior start,
                                  const std::function<void(Behavior)>& visit) const {
    bool isWhole = true;
    std::vector<Behavior> toVisit{start};
    for (std::size_t count = 0; !toVisit.empty() && count < kMostAncestors; ++count) {
        const Behavior each = toVisit.back();
        toVisit.pop_back();
        isWhole &= each.known != nullptr;
        if (!each) continue;
        visit(each);
        const ClassDefinition& definition = *each.known->definition;
        if (!definition.superclass.empty()) {
            toVisit.push_back({each.known->superclass, each.isClassSide});
        } else if (each.isClassSide &&
                   (each.known == start.known || definition.kind == ClassDefinition::Kind::Class)) {
            toVisit.push_back({classNamed("Class"), false});
        }
        for (auto trait = each.part().traits.rbegin(); trait != each.part().traits.rend();
             ++trait) {
            toVisit.push_back({classNamed(*trait), each.isClassSide});
        }
    }
    return isWhole && toVisit.empty();
}

std::pair<Behavior, MethodPointer> SourceIndex::lookUp(Behavior start,
                                                       std::string_view selector) const {
    std::pair<Behavior, MethodPointer> found;
    forEachAncestor(start, [&](Behavior each) {
        const auto method = each.part().methods.find(selector);
        if (!found.first && method != each.part().methods.end()) found = {each, method->second};
    });
    return found;
}

}  // namespace spyglass::analysis
