// Profiles of all the isolates of a program. These take the place of the Profiler's own three.
#pragma once

#include "vm/base/batched.h"
#include "vm/vm.h"

namespace spyglass::isolates {

RecordingId startProfile(Vm& vm, const ProfileRequest& request);

/// A process of another isolate has that after its name, as in `worker (isolate 2)`.
Batched stopProfile(Vm& vm, RecordingId id, probes::Profile& profile);

/// The same a batch at a time, for a primitive. Answers null while there is more to do.
std::shared_ptr<probes::Profile> goOnStopping(Vm& vm, RecordingId id);

void discardProfile(Vm& vm, RecordingId id);

/// Adds all but its elapsed time. With an id other than 0, the part is that isolate's.
Batched addProfile(probes::Profile& whole, const probes::Profile& part, std::int64_t id);

}  // namespace spyglass::isolates
