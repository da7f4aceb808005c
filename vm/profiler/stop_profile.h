#pragma once

#include "vm/base/batched.h"
#include "vm/profiler/profiler.h"

namespace spyglass {

/// Profiler::stop(), as a part of other work in batches.
inline Batched stopProfile(Profiler& profiler, RecordingId id, probes::Profile& profile) {
    while (!profiler.stop(id, profile)) {
        co_yield BatchIsOver();
    }
}

}  // namespace spyglass
