// Shows a profile to the real pprof, which comes with Go.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/subprocess.h"

namespace spyglass::test {

/// Runs `go tool pprof OPTIONS FILE` on a file of those bytes. `-top` and `-raw` show the most.
Outcome runPprof(std::string_view profile, const std::vector<std::string>& options);

}  // namespace spyglass::test
