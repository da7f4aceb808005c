// What the readers make of source files, whatever their format: plain data for the loader.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "vm/bytecode/function.h"

namespace spyglass {

struct Pragma {
    std::string selector;
    std::vector<Constant> arguments;
};

struct MethodDefinition {
    std::string selector;  ///< Empty for a script.
    std::string protocol;
    std::vector<std::string> argumentNames;
    std::vector<Pragma> pragmas;
    std::shared_ptr<const SourceFile> file;

    /// The pattern and body, in bytes of the file's text. A bracketed body includes its brackets.
    std::uint32_t sourceStart = 0;
    std::uint32_t sourceSize = 0;

    Function function;
};

using MethodPointer = std::shared_ptr<const MethodDefinition>;

/// What follows an instance's named slots.
enum class Layout : std::uint8_t {
    Inherited,
    Pointers,
    Weak,
    Ephemeron,
    Bytes,
    Words,
    DoubleWords
};

/// One term of a trait composition, such as `TSorted - {#sort} @ {#order -> #sort}`.
struct TraitUse {
    std::string trait;
    std::vector<std::string> exclusions;
    std::vector<std::pair<std::string, std::string>> aliases;  ///< New selector, old selector.
};

/// The instance side or the class side of a definition.
struct SideDefinition {
    std::vector<std::string> variables;
    std::vector<TraitUse> traits;  ///< Where two define a selector, the earlier one wins.
    std::vector<MethodPointer> methods;
};

struct ClassVariableDefinition {
    std::string name;
    MethodPointer initializer;  ///< Runs on the class side, and answers the value. May be null.
};

struct ClassDefinition {
    /// An extension adds methods and variables to a class that exists, and has no superclass.
    enum class Kind : std::uint8_t { Class, Trait, Extension };

    Kind kind = Kind::Class;
    std::string name;
    std::string superclass;  ///< Empty for `nil subclass:`, a trait or an extension.
    Layout layout = Layout::Inherited;
    std::string comment;
    std::string package;
    std::vector<ClassVariableDefinition> classVariables;
    std::vector<std::string> pools;
    SideDefinition instanceSide;
    SideDefinition classSide;

    /// From `<global: #Transcript>`: a library global that holds an instance, made on first use.
    std::string global;

    std::shared_ptr<const SourceFile> file;
    SourcePosition position;
};

using ClassPointer = std::shared_ptr<const ClassDefinition>;

struct SourceUnit {
    /// In the order of the source.
    std::vector<ClassPointer> definitions;

    /// For a script: its statements as one function, which installs each definition where it stands
    /// and answers the last statement's value. Null for a format that only defines.
    MethodPointer script;

    /// The names that the script declares, or assigns outside any method.
    std::vector<std::string> variables;
};

}  // namespace spyglass
