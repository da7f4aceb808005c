// The little that the readers need from the file system.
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

/// One file's decoded text. Throws CompileError or UnreadableSource.
SourcePointer readSourceFile(const std::filesystem::path& path, YieldHook hook = {});

/// Sorted, and without those whose names start with a period. Throws UnreadableSource.
std::vector<std::filesystem::path> visibleEntries(const std::filesystem::path& folder);

/// Absolute, and with no links or dots. Throws UnreadableSource.
std::filesystem::path realPath(const std::filesystem::path& path);

bool isFolder(const std::filesystem::path& path);
bool isFile(const std::filesystem::path& path);
bool isSmalltalkFile(const std::filesystem::path& path);

/// Whether it is a folder whose baseline says what to load. The library's Project does that.
bool isProject(const std::filesystem::path& path);

}  // namespace spyglass
