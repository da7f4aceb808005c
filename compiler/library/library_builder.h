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

/// An error for each row of vm/bytecode/library_contract.h that the image does not bear out.
std::vector<std::string> breachesOfContract(std::string_view image);

}  // namespace spyglass
