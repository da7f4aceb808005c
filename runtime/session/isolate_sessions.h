#pragma once

#include "runtime/session/session.h"

namespace spyglass {

/// Lets the VM's guest code start isolates, each a Session like its own on another thread.
void allowIsolates(Vm& vm, const SessionOptions& options);

}  // namespace spyglass
