// The classes and methods of some source files and of the library, found without running anything.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "compiler/readers/source_path.h"

namespace spyglass::analysis {

struct KnownClass {
    /// One side, with what extensions have added. Index it by whether it is the class side.
    struct Part {
        std::set<std::string> variables;
        std::vector<std::string> traits;
        std::map<std::string, MethodPointer, std::less<>> methods;
    };

    ClassPointer definition;  ///< The last, of several.
    bool isLibrary = false;
    const KnownClass* superclass = nullptr;
    std::vector<const KnownClass*> subclasses;  ///< And for a trait, those that use it.
    std::array<Part, 2> sides;
    std::set<std::string> classVariables;
    std::vector<std::string> pools;
};

/// The instances of a class, or the class itself.
struct Behavior {
    const KnownClass* known = nullptr;
    bool isClassSide = false;

    explicit operator bool() const { return known != nullptr; }
    [[nodiscard]] const KnownClass::Part& part() const {
        return known->sides.at(isClassSide ? 1 : 0);
    }
    [[nodiscard]] std::string name() const {
        return known->definition->name + (isClassSide ? " class" : "");
    }
};

/// A method where it is written. A script's statements have no class and no selector.
struct Occurrence {
    std::string className;
    bool isClassSide = false;
    MethodPointer method;
    const ClassDefinition* definition = nullptr;

    [[nodiscard]] std::string ownerName() const {
        return className + (isClassSide ? " class" : "");
    }
};

struct IndexedFile {
    SourcePointer source;
    std::vector<SourceUnit> units;  ///< From the last text that could be read.
    std::optional<CompileError> error;

    [[nodiscard]] std::vector<Occurrence> methods() const;
};

class SourceIndex {
public:
    SourceIndex();

    /// Reads a file, or those in a folder, and answers their keys. Throws UnreadableSource.
    std::vector<std::string> read(const std::filesystem::path& path);

    /// Takes the text in the place of the file's, and answers its key.
    std::string put(const std::filesystem::path& path, std::string_view bytes);
    void forget(const std::string& key) { files_.erase(key); }

    /// Reads what the scripts name in `Smalltalk load:`, and works out the classes. Call it after
    /// any change, before any question.
    void link();

    /// By their full paths.
    [[nodiscard]] const std::map<std::string, IndexedFile>& files() const { return files_; }

    [[nodiscard]] const KnownClass* classNamed(std::string_view name) const;
    [[nodiscard]] const std::set<std::string, std::less<>>& globals() const { return globals_; }

    [[nodiscard]] bool libraryHas(std::string_view name) const { return library_.contains(name); }

    /// Whether the name means a class in the methods of `owner`, and no variable.
    [[nodiscard]] bool isOnlyClass(const std::string& name, Behavior owner) const;

    /// Both sides of every class, those of the program first.
    void forEachBehavior(const std::function<void(Behavior)>& visit) const;

    /// Where a message to it is looked for, in order, with the traits. Answers false if some of
    /// those are not known.
    bool forEachAncestor(Behavior start, const std::function<void(Behavior)>& visit) const;

    /// The method for a message, and where it is. It has no method if there is none.
    [[nodiscard]] std::pair<Behavior, MethodPointer> lookUp(Behavior start,
                                                            std::string_view selector) const;

    [[nodiscard]] bool isImplemented(std::string_view selector) const {
        return selectors_.contains(selector);
    }

private:
    using Classes = std::map<std::string, KnownClass, std::less<>>;

    void readFolder(const std::filesystem::path& folder, std::set<std::filesystem::path>& visited,
                    std::vector<std::string>& keys);
    void followLoads();
    void linkHierarchy();

    std::vector<ClassPointer> libraryDefinitions_;
    std::set<std::string, std::less<>> libraryGlobals_;
    std::map<std::string, IndexedFile> files_;
    std::set<std::filesystem::path> followed_;
    Classes library_;
    Classes own_;
    std::set<std::string, std::less<>> globals_;
    std::set<std::string> scriptVariables_;
    std::set<std::string_view> selectors_;
};

/// What the instruction sends, or else nothing.
std::string_view selectorOf(const Function& function, const Instruction& instruction);

/// The variable or class that the instruction names, unless that is a temporary, or else nothing.
std::string_view nameOf(const Function& function, const Instruction& instruction);

/// Calls `visit` for each instruction of a method and of its blocks, with its place.
using InstructionVisitor = std::function<void(const Function&, const Instruction&, SourcePosition)>;
void forEachInstruction(const MethodDefinition& method, const InstructionVisitor& visit);

}  // namespace spyglass::analysis
