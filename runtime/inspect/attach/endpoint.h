// How a client finds a VM from its pid.
//
// A VM listens in the abstract namespace of Unix sockets, at `spyglass/PID/RANDOM`. That is not in
// the file system, so a private /tmp does not hide it, and it vanishes with the VM. The random part
// keeps others from taking the name first. Anyone may connect to such a socket, or imitate its
// name, so each end asks the kernel who the other is.
#pragma once

#include <vector>

#include "probes/reports/traces/trace_writer.h"
#include "probes/support/descriptor.h"

namespace spyglass::attach {

using probes::OsPid;

/// Throws std::system_error.
io::Descriptor listenForClients();

/// Throws AttachError, with the reason why there is no VM to be reached there.
io::Descriptor connectTo(OsPid vm);

/// The VMs that listen in this network namespace, whoever owns them, in order.
std::vector<OsPid> findVms();

}  // namespace spyglass::attach
