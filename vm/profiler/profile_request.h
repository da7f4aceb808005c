#pragma once

#include <cstdint>
#include <optional>

#include "probes/reports/profile/profile.h"
#include "vm/scheduler/pid.h"

namespace spyglass {

struct ProfileRequest {
    static constexpr std::int64_t kHighestRate = 100'000;

    probes::ProfileMode mode = probes::ProfileMode::Cpu;

    /// Samples a second, from 1 to the highest, in the modes that sample time. The usual rate is
    /// 10,000 with a spare core, and else 1,000. Profiles that overlap share the highest.
    std::optional<std::int64_t> rate;

    /// Leaves out all the other processes, and the VM's own time.
    std::optional<Pid> only;

    /// Whether each route gets a row of exact times, which costs every request a little. Without
    /// them those times stay with its process, and the stacks still begin with the route.
    bool timesRoutes = true;
};

enum class RecordingId : std::int64_t {};

}  // namespace spyglass
