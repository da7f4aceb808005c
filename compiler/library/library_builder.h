#pragma once

#include <span>
#include <string>
#include <vector>

#include "compiler/compiler.h"

namespace spyglass {

struct BuiltLibrary {
    std::string image;  ///< Empty if there are errors.
    std::vector<std::string> errors;
};

/// Compiles the class library's files, and merges each extension into its class.
BuiltLibrary buildLibrary(std::span<const SourcePointer> files);

}  // namespace spyglass
