// FileTree: a folder for each class, with its properties, its comment and a file for each method.
#pragma once

#include <filesystem>

#include "compiler/compiler.h"

namespace spyglass {

bool isFileTreeClass(const std::filesystem::path& folder);
SourceUnit readFileTreeClass(const std::filesystem::path& folder, YieldHook hook = {});

}  // namespace spyglass
