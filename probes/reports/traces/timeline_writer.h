#pragma once

#include "probes/reports/traces/trace_writer.h"

namespace spyglass::probes {

/// Writes the JSON of Chrome's trace viewer, which Perfetto opens.
std::unique_ptr<TraceWriter> makeTimelineWriter(EventSet events, TraceWriter::Sink sink);

}  // namespace spyglass::probes
