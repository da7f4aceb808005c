#pragma once

#include <optional>
#include <string>
#include <vector>

#include "probes/reports/traces/trace_writer.h"
#include "runtime/cli/command.h"

namespace spyglass {

struct TraceOptions {
    std::vector<std::string> probes;  ///< Each is `GLOB[,GLOB…]`. With none, the usual events.
    bool counts = false;

    std::vector<std::string> calls;  ///< Patterns of methods, whose calls take the place of events.
    bool showsValues = false;
    std::optional<std::int64_t> limit;

    std::string format;      ///< Empty to go by the output's extension.
    std::string outputFile;  ///< Empty for standard output.

    std::vector<int> pids;          ///< Running VMs, in the place of a script.
    std::optional<double> seconds;  ///< For how long to trace those.
};

/// Traces the script, or else the running VMs, and writes the report.
int traceCommand(const RunOptions& options, const TraceOptions& trace, const std::string& file);

/// The same for `trace.calls`, once the options have been checked.
int traceCalls(const RunOptions& options, const TraceOptions& trace, const std::string& file,
               bool asJson);

/// Gives the writer the events of `trace.pids`, merged by time, until the seconds are up, the VMs
/// have ended, a signal comes or the writer has failed. The caller finishes the report, even if
/// this throws, and tells the user of drops and of a failed write.
void traceRunningVms(const TraceOptions& trace, probes::EventSet events,
                     probes::TraceWriter& writer);

}  // namespace spyglass
