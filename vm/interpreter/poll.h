// The one place where the interpreter stops for anything: samples, timers, collections, process
// switches and stack growth.
#pragma once

#include "vm/vm.h"

namespace spyglass {

enum class PollSite : bool {
    Entry,  ///< The top frame has only just been pushed, so the time so far was its caller's.
    Body
};

/// The current process, if any, must have its pc and fp saved. Answers the process to run now,
/// or null when Vm::run() should return.
Process* poll(Vm& vm, PollSite site);

/// Charges the profiler's pending ticks to the current process. A primitive that is about to
/// collect calls it first, or those ticks would be taken for the collector's.
void sampleNow(Vm& vm, PollSite site = PollSite::Body);

}  // namespace spyglass
