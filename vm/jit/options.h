#pragma once

#include <cstdint>

namespace spyglass {

struct JitOptions {
    enum class Mode : std::uint8_t {
        Off,
        On,
        Eager,  ///< Compile at the first call and the first turn, on the VM's thread.
        Stress  ///< As Eager, and go back to the interpreter at every safepoint in turn.
    };

    Mode mode = Mode::On;

    /// Whether to name the machine code in /tmp/perf-PID.map, where Linux perf looks for it.
    bool writesPerfMap = false;
};

}  // namespace spyglass
