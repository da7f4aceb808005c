// The part of a snapshot that holds a VM's services and requests. For the VM's thread.
#pragma once

#include "probes/support/json.h"
#include "runtime/inspect/observe/exposition.h"
#include "vm/base/batched.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

Batched writeServices(Exposition& out, const Vm& vm);

/// Adds the JSON of some operations, each with its slowest recent requests.
Batched listSlowestRequests(const Vm& vm, std::vector<std::string>& operations);

}  // namespace spyglass::observe
