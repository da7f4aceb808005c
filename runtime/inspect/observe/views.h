// What a glance at a VM sees. It takes a quick pass over the processes, and allocates nothing in
// the guest's heap once the meters have started.
#pragma once

#include <string>

#include "runtime/inspect/observe/question.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

/// For the VM's thread. The metrics are Prometheus text, and the processes are JSON.
std::string look(Vm& vm, View view);

}  // namespace spyglass::observe
