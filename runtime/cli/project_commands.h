#pragma once

#include <string>
#include <vector>

#include "runtime/cli/command.h"

namespace spyglass {

/// Has the library's ProjectCommand fetch a project's dependencies and pin them.
int depsCommand(const RunOptions& options, const std::string& folder, bool updates);

struct BundleOptions {
    std::string outputFile;
    std::string script;
    std::vector<std::string> paths;
};

int bundleCommand(const RunOptions& options, const BundleOptions& bundle);

}  // namespace spyglass
