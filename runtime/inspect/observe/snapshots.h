// The data behind `/` and `/metrics`. A snapshot takes a quick pass over the processes, and
// allocates nothing in the guest's heap once the meters have started.
#pragma once

#include <string>

#include "runtime/inspect/observe/routes.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

/// For the VM's thread. The metrics are Prometheus text, and the processes are JSON.
std::string takeSnapshot(Vm& vm, View view);

}  // namespace spyglass::observe
