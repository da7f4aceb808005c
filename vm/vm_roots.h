// Everything outside the heap that holds objects, shown to the collectors and the census.
#pragma once

#include <cstdint>

#include "vm/heap/roots.h"
#include "vm/scheduler/process.h"

namespace spyglass {

class Vm;

class VmRoots final : public Roots {
public:
    explicit VmRoots(Vm& vm) : vm_(vm) {}

    void visitYoung(RootVisitor& visitor) override;
    void visitAll(RootVisitor& visitor) override;
    void dropUncopied() override;
    void trace(Tracer& tracer) override;
    void traceCode(Code& code, Tracer& tracer) override;
    void checkSelf(Code& code, Value self) override;
    void dropUnmarked() override;
    std::size_t heldBytes() override;

    /// Two parts of trace(). The first starts a trace, and gives the classes and all variables.
    void traceVariables(Tracer& tracer);
    void traceProcess(Process& process, Tracer& tracer);

private:
    void visitTables(RootVisitor& visitor);

    Vm& vm_;
    std::uint64_t traceCount_ = 0;
    std::vector<Activation> calls_;  ///< Of the process that is being traced.
};

}  // namespace spyglass
