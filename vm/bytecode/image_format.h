// The layout of a library image. Only the build that wrote an image reads it, so numbers are in
// the machine's own byte order, and nothing is versioned.
//
//   image:   records ...  index of classes (offset)  index of globals (offset)
//   index:   count  rows of (offset of a name, offset of a record), sorted by name
//   class:   index of methods (offset)  index of class methods (offset)  superclass  the rest
//   file:    path  text
//   string:  size  bytes
//
// Each function below lists a record's fields once, for the writer and the reader alike.
#pragma once

#include <cstdint>

#include "vm/bytecode/definitions.h"

namespace spyglass::image {

using Offset = std::uint32_t;

struct IndexRow {
    Offset name = 0;
    Offset record = 0;
};

/// A record that the reader fills, or one that the writer only looks at.
template <typename T, typename Record>
concept Either = std::same_as<std::remove_const_t<T>, Record>;

void transfer(auto& archive, Either<Constant> auto& constant) {
    archive(constant.kind, constant.integer, constant.real, constant.text, constant.elements);
}

void transfer(auto& archive, Either<Pragma> auto& pragma) {
    archive(pragma.selector, pragma.arguments);
}

void transfer(auto& archive, Either<Function> auto& function) {
    archive(function.argumentCount, function.registerCount, function.pinnedCount,
            function.homeRegister, function.captures, function.needsSelf, function.position,
            function.instructions, function.positions, function.constants, function.names,
            function.blocks);
}

void transfer(auto& archive, Either<MethodDefinition> auto& method) {
    archive(method.selector, method.protocol, method.argumentNames, method.pragmas, method.file,
            method.sourceStart, method.sourceSize, method.function);
}

void transfer(auto& archive, Either<ClassVariableDefinition> auto& variable) {
    archive(variable.name);
}

void transfer(auto& archive, Either<ClassDefinition> auto& definition) {
    archive(definition.superclass, definition.name, definition.kind, definition.layout,
            definition.comment, definition.package, definition.classVariables, definition.pools,
            definition.instanceSide.variables, definition.classSide.variables, definition.global,
            definition.file, definition.position);
}

}  // namespace spyglass::image
