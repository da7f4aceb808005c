#pragma once

#include "vm/code/compiled_code.h"

namespace spyglass::jit {

/// Makes /tmp/perf-PID.map afresh, once for all the VMs of the program. Throws std::system_error.
void openPerfMap();

void addToPerfMap(const CompiledCode& compiled);

}  // namespace spyglass::jit
