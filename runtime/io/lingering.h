#pragma once

#include "probes/support/descriptor.h"

namespace spyglass::io {

/// Closes a TCP socket without waiting, and without cutting short what has been sent on it.
///
/// If a closed socket has unread input, the system resets it and drops what it had still to send.
/// So while that could happen, a thread keeps the socket and discards its input. The event loop
/// cannot do this, since it must go on while the VM is destroyed and the program ends.
void closeGently(Descriptor socket);

}  // namespace spyglass::io
