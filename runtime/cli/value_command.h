#pragma once

#include <string>

#include "runtime/cli/command.h"

namespace spyglass {

struct ValueOptions {
    std::string format;      ///< Empty to go by the output's extension.
    std::string outputFile;  ///< Empty for standard output.
    bool showsLibrary = false;
    std::optional<int> pid;
    std::optional<double> seconds;
};

/// Runs the script under the value analysis, or watches a running VM, and writes the report.
int valueCommand(const RunOptions& options, const ValueOptions& value, const std::string& file);

}  // namespace spyglass
