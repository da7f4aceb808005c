// Turns the times of one process into the steps of the request that it serves.
//
// The scheduler keeps those times exactly, so a span only compares them with a mark whenever
// something happens: the process wakes, calls, or takes or frees a lock.
#pragma once

#include "runtime/inspect/requests/request_record.h"
#include "vm/scheduler/process.h"

namespace spyglass::model {

class Span {
public:
    explicit Span(const Process& process) : process_(&process), pid_(process.pid) {}

    [[nodiscard]] bool isOf(const Process& process) const { return pid_ == process.pid; }
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] bool isInCall() const { return blocking_ == Blocking::InCall; }
    [[nodiscard]] const TraceContext& context() const { return record_.context; }

    [[nodiscard]] Instant arrival() const { return record_.arrival; }

    /// Begins at that moment, with a request that has waited since its arrival.
    void open(const TraceContext& context, Instant arrival, Instant now);

    /// Begins from when the process last woke, or closed a span, because a request's first bytes
    /// arrive some time before it can be recognised.
    void openSinceWaking(const TraceContext& context, Instant now);

    /// The record is good until the span opens again.
    RequestRecord& close(Instant now);

    /// `idleCount` tells whether the VM has slept since the process last woke or began.
    void noteWaking(std::int64_t idleCount);
    void noteIdleCount(std::int64_t idleCount) { idleCount_ = idleCount; }
    void noteCollection(Nanoseconds pause);

    /// From here until endCall(), all that the process does is that one step.
    void beginCall(OperationId callee, Instant now);
    struct CallCost {
        OperationId callee;
        Nanoseconds running;
        Nanoseconds blocked;
    };
    std::optional<CallCost> endCall(Instant now);

    /// Takes running time out of the request's demand, as a cost of the link to another VM.
    void excludeFromDemand(Nanoseconds running) { excluded_ += running; }

    void noteCast(OperationId callee, Instant now);
    void noteLocking(LockId lock, bool blocks, Instant now);
    void noteUnlocking(LockId lock, Instant now);

private:
    enum class Blocking : std::uint8_t { Waits, InCall, OnLock };

    void begin(const TraceContext& context, Instant arrival);
    void endBurst(Instant now);
    void add(const RecordedStep& step);

    const Process* process_;
    Pid pid_;
    bool isOpen_ = false;
    Blocking blocking_ = Blocking::Waits;
    ProcessTimes start_;
    ProcessTimes mark_;
    RecordedStep pending_;  ///< The call or the lock that it is in.
    std::int64_t idleCount_ = 0;
    Nanoseconds excluded_{};
    Nanoseconds collectingWhileRunning_{};
    Nanoseconds collectingWhileReady_{};
    RequestRecord record_;
};

}  // namespace spyglass::model
