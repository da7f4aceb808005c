#pragma once

#include <malloc.h>

#include <limits>

namespace spyglass {

/// Left alone, the C library saves up work on freed memory and then does it in one call, which
/// takes tens of milliseconds after a million symbols or processes have died. Call this before any
/// thread.
inline void keepMallocPrompt() {
    mallopt(M_MXFAST, 0);
    mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
    mallopt(M_MMAP_THRESHOLD, 4 << 20);  // Setting the other would fix this one at 128 KB.
}

}  // namespace spyglass
