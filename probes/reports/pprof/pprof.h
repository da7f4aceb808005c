// The format of Go's profiler, which `go tool pprof`, Pyroscope and Parca read.
#pragma once

#include <string>
#include <string_view>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

/// Gzipped. Idle time is left out, and a stack's process is a label instead of a frame.
std::string writePprof(const Profile& profile);

/// Takes the message without its gzip. Throws MalformedProfile.
Profile readPprof(std::string_view message);

}  // namespace spyglass::probes
