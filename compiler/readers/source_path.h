// Reads a file or a folder of Smalltalk, in whichever format each file turns out to be.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <vector>

#include "compiler/compiler.h"

namespace spyglass {

/// A path that is missing or cannot be read. what() names it and says why.
class UnreadableSource : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct LoadedSource {
    std::vector<SourceUnit> units;

    /// A single file in the bracket syntax, whose script installs its own definitions. Otherwise
    /// the loader orders and installs the definitions, and then runs any scripts.
    bool isScript = false;
};

/// A folder is read recursively, in sorted order, and gives only definitions.
/// Throws CompileError or UnreadableSource.
LoadedSource readPath(const std::filesystem::path& path);

/// One file's decoded text. Throws CompileError or UnreadableSource.
SourcePointer readSourceFile(const std::filesystem::path& path);

}  // namespace spyglass
