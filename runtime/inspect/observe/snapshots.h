// The data behind `/` and `/metrics`. A snapshot takes a quick pass over the processes, in
// batches, and allocates nothing in the guest's heap once the meters have started.
#pragma once

#include <string>

#include "runtime/inspect/observe/routes.h"
#include "vm/base/batched.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

/// For the VM's thread. The metrics are Prometheus text, and the processes are JSON.
Batched takeSnapshot(Vm& vm, View view, std::string& text);

}  // namespace spyglass::observe
