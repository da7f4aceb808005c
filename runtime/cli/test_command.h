#pragma once

#include <string>
#include <vector>

#include "runtime/cli/command.h"

namespace spyglass {

struct TestOptions {
    std::vector<std::string> paths;
    std::string filter = "*";
    std::string junitFile;     ///< Empty for no report.
    std::string coverageFile;  ///< The same.
    double timeLimitSeconds = 10;
    bool debugs = false;
};

/// Whatever stops a run, nobody must take an earlier run's report for its own.
void discardReport(const std::string& path);

/// Loads the paths, and has the library's TestCommand run the SUnit tests that they define.
int testCommand(const RunOptions& options, const TestOptions& test);

}  // namespace spyglass
