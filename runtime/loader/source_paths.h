#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "compiler/readers/source_path.h"

namespace spyglass {

/// The paths that a load covers. Whatever an earlier load read from one of them is out of date.
class SourcePaths {
public:
    explicit SourcePaths(const LoadedSource& source);
    explicit SourcePaths(const SourceFile& file);

    /// A folder also covers the files that have been deleted from it.
    [[nodiscard]] bool covers(const std::string& path) const;

private:
    std::set<std::filesystem::path> files_;
    std::filesystem::path folder_;
};

}  // namespace spyglass
