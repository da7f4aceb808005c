#pragma once

#include "vm/scheduler/process.h"

namespace spyglass {

/// Tracks the processes that serve requests. The runtime provides it. Its calls come in the middle
/// of the scheduler's work, so they must change no state or queue, and touch no object.
class RequestObserver {
public:
    RequestObserver() = default;
    RequestObserver(const RequestObserver&) = delete;
    RequestObserver& operator=(const RequestObserver&) = delete;
    virtual ~RequestObserver() = default;

    /// An observed process has just become ready. There is no waker if the VM itself woke it.
    virtual void noteWaking(const Process& process, Process* waker) = 0;

    virtual void noteCollection(Nanoseconds pause) = 0;

    /// The VM is about to sleep.
    virtual void noteIdleness() = 0;
};

}  // namespace spyglass
