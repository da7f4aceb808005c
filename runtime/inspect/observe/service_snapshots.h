// The part of a snapshot that holds a VM's services and requests. For the VM's thread.
#pragma once

#include <string>

#include "runtime/inspect/observe/exposition.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

void writeServices(Exposition& out, const Vm& vm);

/// A JSON list of operations, each with its slowest recent requests.
std::string slowestRequestsOf(const Vm& vm);

}  // namespace spyglass::observe
