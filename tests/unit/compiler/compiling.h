#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <string_view>

#include "compiler/compiler.h"
#include "vm/bytecode/disassembler.h"

namespace spyglass::test {

inline SourcePointer sourceOf(std::string_view text) {
    return decodeSource("test.st", text);
}

inline Function compiled(std::string_view method) {
    return compileMethod(sourceOf(method))->function;
}

/// Ignores indentation, padding and blank lines.
inline std::string squeezed(const std::string& text) {
    std::string result;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            result += word + ' ';
        }
        if (result.ends_with(' ')) result.back() = '\n';
    }
    return result;
}

/// `line:column: message` for the CompileError that the action throws, or "no error".
inline std::string errorFrom(const auto& action) {
    try {
        action();
        return "no error";
    } catch (const CompileError& error) {
        return std::to_string(error.position().line) + ':' +
               std::to_string(error.position().column) + ": " + error.message();
    }
}

inline std::string scriptError(std::string_view text) {
    return errorFrom([&] { compileScript(sourceOf(text)); });
}

inline std::string methodError(std::string_view text) {
    return errorFrom([&] { compiled(text); });
}

inline std::vector<std::string> selectorsOf(const SideDefinition& side) {
    std::vector<std::string> selectors;
    selectors.reserve(side.methods.size());
    for (const MethodPointer& method : side.methods) {
        selectors.push_back(method->selector);
    }
    return selectors;
}

inline std::string_view sourceTextOf(const MethodDefinition& method) {
    return method.file->text().substr(method.sourceStart, method.sourceSize);
}

}  // namespace spyglass::test
