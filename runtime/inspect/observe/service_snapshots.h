// The part of a snapshot that holds a VM's services and requests. For the VM's thread.
#pragma once

#include "probes/support/json.h"
#include "runtime/inspect/observe/exposition.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

void writeServices(Exposition& out, const Vm& vm);

/// A JSON list of operations, each with its slowest recent requests.
json::Text slowestRequestsOf(const Vm& vm);

}  // namespace spyglass::observe
