// Reads a file or a folder of Smalltalk, in whichever format each file turns out to be.
#pragma once

#include <filesystem>
#include <vector>

#include "compiler/compiler.h"
#include "compiler/readers/source_files.h"

namespace spyglass {

struct LoadedSource {
    std::vector<SourceUnit> units;

    /// A single file in the bracket syntax, whose script installs its own definitions. Otherwise
    /// the loader orders and installs the definitions, and then runs any scripts.
    bool isScript = false;

    std::filesystem::path folder;  ///< Empty unless a folder was read.

    /// If several paths are loaded together, how many units there are up to the end of each.
    std::vector<std::size_t> pathEnds;
};

/// A folder is read recursively, in sorted order, and gives only definitions.
/// Throws CompileError or UnreadableSource.
LoadedSource readPath(const std::filesystem::path& path, YieldHook hook = {});

/// The same for text that is already in memory. It gives one unit.
LoadedSource readSource(const SourcePointer& file, YieldHook hook = {});

}  // namespace spyglass
