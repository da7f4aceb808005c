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

/// The live page's tables of requests, as rows of JSON.
struct RequestRows {
    Batched take(Vm& vm);
    void add(const RequestRows& other);

    std::vector<std::string> slowest;  ///< Of some operations, the slowest recent requests.
    std::vector<std::string> operations;
    std::vector<std::string> services;
    std::vector<std::string> inFlight;  ///< The oldest.
};

}  // namespace spyglass::observe
