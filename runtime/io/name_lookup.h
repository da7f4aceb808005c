#pragma once

#include <string>

#include "probes/support/descriptor.h"

namespace spyglass::io {

/// Looks a name up on a thread of its own, and answers a pipe that will carry the result: a line
/// for each numeric address, best first, or else `!` and the reason why there are none.
///
/// Asio's resolver has one thread, so a slow name would hold up all the others, and the program's
/// exit too. This thread shares nothing with the VM, and nobody needs to wait for it.
Descriptor lookUp(std::string name);

}  // namespace spyglass::io
