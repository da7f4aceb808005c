// What the commands have in common that run a script and then report on it.
#pragma once

#include <functional>
#include <string>

#include "runtime/cli/command.h"
#include "runtime/cli/report_output.h"

namespace spyglass {

/// Throws std::invalid_argument if the script is a folder, or the report would replace a source or
/// a file that the script gets as an argument.
void checkScriptAndOutput(const RunOptions& options, const std::string& file,
                          const std::string& outputFile);

/// Calls `begin` before any guest code, that of `-l` included. However the script ends, it writes
/// what `end` answers, unless the script could not even be read. Answers the exit status.
int reportOnScript(RunOptions options, const std::string& file, ReportOutput& output,
                   const std::function<void(Vm&)>& begin,
                   const std::function<std::string(Vm&)>& end);

}  // namespace spyglass
