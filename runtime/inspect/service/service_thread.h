// One thread serves the commands that take `--pid`, and `--observe`. It alone touches their
// sockets, so the VM never waits for a client, and a client is heard whatever the guest is doing.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/io/service_connection.h"

namespace spyglass {

class Vm;

/// Prints the URL of `[HOST:]PORT` on standard error, or throws if it cannot listen there. The VM's
/// thread destroys the answer after its last guest code, which sends the profiles in flight.
std::unique_ptr<io::ServiceThread> startServiceThread(Vm& vm, bool allowsAttach,
                                                      const std::optional<std::string>& observeAt);

}  // namespace spyglass
