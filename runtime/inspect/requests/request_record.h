// What is known of one request to one operation.
#pragma once

#include <cstdint>
#include <vector>

#include "probes/model/model.h"
#include "runtime/inspect/requests/trace_context.h"
#include "vm/base/clock.h"

namespace spyglass::model {

/// An operation's place in its VM's ServiceRegistry.
enum class OperationId : std::uint32_t {};

/// A lock's identity hash.
enum class LockId : std::uint32_t {};

struct RecordedStep {
    Step::Kind kind = Step::Kind::Cpu;
    OperationId callee{};
    LockId lock{};

    /// For a call or a lock, this is how long it blocked, which counts as queueing and not demand.
    Nanoseconds time{};

    /// After a burst, a wait for another process while the VM was busy. That is queueing too.
    Nanoseconds awaited{};
};

struct RequestRecord {
    static constexpr std::size_t kMostSteps = 2000;

    OperationId operation{};
    TraceContext context;
    Instant arrival;
    std::int64_t status = 0;

    // The parts of its response time.
    Nanoseconds queued{};
    Nanoseconds running{};
    Nanoseconds ready{};
    Nanoseconds blocked{};
    Nanoseconds collecting{};

    Nanoseconds demand{};  ///< Its running time, with the collections that it set off.
    std::vector<RecordedStep> steps;

    [[nodiscard]] Nanoseconds response() const {
        return queued + running + ready + blocked + collecting;
    }
};

}  // namespace spyglass::model
