// Measures the time in which the VM had work and its thread was not on a processor: it was blocked
// in the kernel, stopped, or waiting for its turn. That is the time that has passed, less idleness,
// less what the kernel has counted for the thread.
//
// Reading the kernel's count is a system call, so it is done for a collection and for some samples,
// and never for a switch or a sleep.
#pragma once

#include <optional>

#include "vm/base/clock.h"

namespace spyglass {

class OffCpuClock {
public:
    /// Only the interpreter's thread may call these two, or update() between them.
    void start();
    void stop();

    void noteIdle(Nanoseconds time) { idle_ += time; }

    /// Whether a sample that came on time needs a reading. While the thread is losing no time, few
    /// of them do.
    [[nodiscard]] bool isDueAt(Instant now) const;

    /// Reads the clocks, and answers what that cost. The kernel often ends the thread's turn right
    /// there, so a stopwatch around this would count the turns of others.
    Nanoseconds update();

    /// The time off the processor since the last call. What exceeds the limit is kept for the next.
    Nanoseconds take(Nanoseconds limit);

private:
    struct Reading {
        Instant wall;
        Nanoseconds cpu;
    };

    static Reading read();

    std::optional<Reading> last_;  ///< None while it is stopped.
    Nanoseconds idle_{};           ///< Since the last reading.
    Nanoseconds untaken_{};
    Instant lastLoss_;
};

}  // namespace spyglass
