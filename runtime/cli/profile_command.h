#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/cli/command.h"

namespace spyglass {

struct ProfileOptions {
    std::string mode = "cpu";
    std::optional<std::int64_t> rate;
    std::string format;      ///< Empty to go by the output's extension.
    std::string outputFile;  ///< Empty for standard output.

    std::optional<int> pid;         ///< A running VM, in the place of a script.
    std::optional<double> seconds;  ///< For how long to profile that.
};

/// Profiles the script, or else the running VM, and writes the report.
int profileCommand(const RunOptions& options, const ProfileOptions& profile,
                   const std::string& file);

/// Compares two saved profiles.
int profileDiffCommand(const std::string& before, const std::string& after,
                       const std::string& outputFile);

}  // namespace spyglass
