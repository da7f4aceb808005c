// The hot events: methods, primitives and allocations. The normal handlers have no site for them.
// While anyone listens to one, the VM runs on an instrumented dispatch table, which calls in here.
//
// Only a frame that has reported its entry reports its return, so the two always balance.
#pragma once

#include "vm/scheduler/process.h"

namespace spyglass {

class Vm;

/// Sees instructions before they run, for a debugger, for coverage and for a trace of calls.
class CodeWatcher {
public:
    CodeWatcher() = default;
    CodeWatcher(const CodeWatcher&) = delete;
    CodeWatcher& operator=(const CodeWatcher&) = delete;
    virtual ~CodeWatcher() = default;

    /// Answers nil, or else what to send to `Debugger reached:` before the instruction runs.
    virtual Value before(Activation call) noexcept = 0;

    /// It has no interest in Code whose quietEpoch is this.
    std::uint32_t epoch = 1;
};

class Instrumentation {
public:
    explicit Instrumentation(Vm& vm) : vm_(vm) {}

    [[nodiscard]] bool isOn() const { return isOn_; }

    /// Whether instructions must run one at a time, for a tracer or for the watcher.
    [[nodiscard]] bool isUnfused() const { return isUnfused_; }

    [[nodiscard]] CodeWatcher* watcher() const { return watcher_; }
    void setWatcher(CodeWatcher* watcher);

    /// Looks at who listens now. A poll must follow, since it may change the dispatch table.
    void update();

    /// Clears the Traced marks that an earlier tracer left, since this one did not see those calls
    /// begin. A process that does not run costs a tracer nothing.
    void noteRunning(const Process& process) const;

    void noteEntry(Activation call) const;

    /// The frame is about to be popped, by a return or otherwise.
    void noteExit(const Process& process, Activation call) {
        if (call.has(Activation::Traced)) reportReturn(process, call);
    }

    /// The process is about to lose all its frames.
    void noteExitOfAll(const Process& process) {
        if (isOn_) reportReturns(process);
    }

    /// Runs the primitive at the start of the code.
    Value runPrimitive(const Code& code, Value* arguments);

private:
    void setOn(bool isOn);
    void reportReturn(const Process& process, Activation call);
    void reportReturns(const Process& process);
    void closePrimitive();
    [[nodiscard]] std::size_t noteAllocation(const Heap::Allocation& allocation) const;

    Vm& vm_;
    CodeWatcher* watcher_ = nullptr;
    LinkedMethod* openPrimitive_ = nullptr;
    std::uint16_t turn_ = 0;  ///< How often it has been turned off.
    bool isOn_ = false;
    bool isUnfused_ = false;
    bool watchesHeap_ = false;
};

}  // namespace spyglass
