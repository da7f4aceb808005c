#include "runtime/loader/source_paths.h"

#include <algorithm>

namespace spyglass {
namespace {

namespace fs = std::filesystem;

/// Links are not followed: `current/a.st` is the same file after `current` names a new release.
fs::path fullPath(const fs::path& path) {
    std::error_code failure;
    const fs::path full = fs::absolute(path, failure);
    return (failure ? path : full).lexically_normal();
}

}  // namespace

SourcePaths::SourcePaths(const LoadedSource& source) {
    if (!source.folder.empty()) folder_ = fullPath(source.folder);
    for (const SourceUnit& unit : source.units) {
        for (const ClassPointer& each : unit.definitions) {
            files_.insert(fullPath(each->file->path()));
        }
    }
}

SourcePaths::SourcePaths(const SourceFile& file) : files_{fullPath(file.path())} {}

bool SourcePaths::covers(const std::string& path) const {
    const fs::path full = fullPath(path);
    if (files_.contains(full)) return true;
    if (folder_.empty() || full.extension() != ".st") return false;

    // A hidden entry is not read, and `..` leads out of the folder.
    const auto isPassedOver = [](const fs::path& name) { return name.native().starts_with('.'); };
    return std::ranges::none_of(full.lexically_relative(folder_), isPassedOver);
}

}  // namespace spyglass
