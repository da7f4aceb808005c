#pragma once

namespace spyglass::io {

/// Gives the system what this thread has freed, up to 64 MB. Call it when a thread's work is over.
///
/// The C library keeps an arena for each thread, and hands it to a later one with all its pages, so
/// in time every arena would hold as much as the largest job took. malloc_trim() would also lock
/// the VM's arena, for as long as it took to empty that.
void releaseFreedMemory();

}  // namespace spyglass::io
