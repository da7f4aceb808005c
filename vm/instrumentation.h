// The hot events: methods, primitives and allocations. The normal handlers have no site for them.
// While anyone listens to one, the VM runs on an instrumented dispatch table, which calls in here.
//
// Only a frame that has reported its entry reports its return, so the two always balance.
#pragma once

#include "vm/scheduler/process.h"

namespace spyglass {

class Vm;

class Instrumentation {
public:
    explicit Instrumentation(Vm& vm) : vm_(vm) {}

    [[nodiscard]] bool isOn() const { return isOn_; }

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
    LinkedMethod* openPrimitive_ = nullptr;
    std::uint16_t turn_ = 0;  ///< How often it has been turned off.
    bool isOn_ = false;
    bool watchesHeap_ = false;
};

}  // namespace spyglass
