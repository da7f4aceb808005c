#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "compiler/readers/source_path.h"

namespace spyglass {

/// The paths that a load speaks for. Whatever came from one of them before is out of date.
class SourcePaths {
public:
    explicit SourcePaths(const LoadedSource& source);
    explicit SourcePaths(const SourceFile& file);

    /// A folder also speaks for the files that it no longer holds.
    [[nodiscard]] bool covers(const std::string& path) const;

private:
    std::set<std::filesystem::path> files_;
    std::filesystem::path folder_;
};

}  // namespace spyglass
