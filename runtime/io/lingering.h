#pragma once

#include "probes/support/descriptor.h"

namespace spyglass::io {

/// Closes a TCP socket without waiting, and without cutting short what has been sent on it.
///
/// The system answers input that a closed socket has not read with a reset, and drops what it had
/// still to send. So while that could happen, a thread keeps the socket and discards its input. It
/// is not the event loop's work, since it must go on while the VM is destroyed and the program
/// ends.
void closeGently(Descriptor socket);

}  // namespace spyglass::io
