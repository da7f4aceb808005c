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
/// or null when interpret() should return.
Process* poll(Vm& vm, PollSite site);

/// Charges the profiler's pending ticks to the current process.
void sampleNow(Vm& vm, PollSite site = PollSite::Body);

/// How a primitive collects. It samples first, or its ticks would be charged to the collector.
inline void collectNow(Vm& vm, MayCollect /*token*/, CollectionKind kind) {
    sampleNow(vm);
    vm.stalls.begin();
    vm.collector.collect(kind);
}

}  // namespace spyglass
