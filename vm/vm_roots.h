// Everything outside the heap that holds objects, shown to the collectors and the census.
#pragma once

#include <cstdint>
#include <vector>

#include "vm/heap/roots.h"

namespace spyglass {

class Vm;
class VmRootWalk;

class VmRoots final : public Roots {
public:
    explicit VmRoots(Vm& vm) : vm_(vm) {}

    void visitYoung(RootVisitor& visitor) override;
    void visitAll(RootVisitor& visitor) override;
    void dropUncopied() override;
    std::unique_ptr<RootWalk> startWalk(Tracer& tracer) override;
    void checkSelf(Code& code, Value self) override;
    void noteReplacedIn(CompiledCode& compiled) override;
    void beginDropping() override;
    bool dropUnmarked(Budget& budget) override;
    [[nodiscard]] std::size_t heldBytes() const override;

private:
    friend class VmRootWalk;

    /// How far dropUnmarked() has come in each table.
    struct Dropping {
        std::size_t suspended = 0;
        std::size_t sites = 0;
        std::size_t compiled = 0;
        std::size_t methods = 0;
        std::size_t symbols = 0;
        std::size_t processes = 0;
        std::size_t heldBytes = 0;
        bool isCompiledCodeSound = false;
        bool areCachesClean = false;
    };

    void visitConstants(RootVisitor& visitor);
    bool endDeadProcesses(Budget& budget);
    bool trimProcesses(Budget& budget);

    Vm& vm_;
    std::vector<VmRootWalk*> walks_;
    Dropping dropping_;
};

}  // namespace spyglass
