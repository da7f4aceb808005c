#pragma once

#include <string>

#include "runtime/cli/command.h"

namespace spyglass {

struct ValueOptions {
    std::string format;      ///< Empty to go by the output's extension.
    std::string outputFile;  ///< Empty for standard output.
    bool showsLibrary = false;
};

/// Runs the script under the value analysis, and writes the report.
int valueCommand(const RunOptions& options, const ValueOptions& value, const std::string& file);

}  // namespace spyglass
