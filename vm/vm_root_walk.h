// Gives a tracer the VM's roots, in the order in which they best explain why an object is alive:
// classes and variables, then processes, and then methods and the VM's own tables.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "vm/heap/root_set.h"
#include "vm/heap/tracer.h"
#include "vm/scheduler/process.h"

namespace spyglass {

class Vm;

class VmRootWalk final : public RootWalk {
public:
    VmRootWalk(Vm& vm, Tracer& tracer);
    VmRootWalk(const VmRootWalk&) = delete;
    VmRootWalk& operator=(const VmRootWalk&) = delete;
    ~VmRootWalk() override;

    bool advance(Budget& budget) override;
    [[nodiscard]] bool isDone() const override;
    void reachCode(Code& code) override;
    void reachCompiled(CompiledCode& compiled) override;
    void reachClassOf(Object* object) override;

    /// All the roots of one process, out of their turn.
    void addProcess(Process& process);

    /// Call this before each minor collection. The calls that it is about to visit may have taken
    /// the place of those at which the walk stopped.
    void passChangedCalls();

private:
    enum class Kind : std::uint8_t { Variables, Processes, Tables, Latecomers };

    /// A process that may end, and its place be taken, before its turn comes.
    struct Known {
        Process* process = nullptr;
        Pid pid{};

        [[nodiscard]] bool isStillThere() const {
            return process != nullptr && process->pid == pid;
        }
    };

    bool addVariables(Budget& budget);
    bool addProcesses(Budget& budget);
    bool addLatecomers(Budget& budget);
    void addClass(Class& instanceSide);
    void addMethods(const Class& side, Budget& budget);
    [[nodiscard]] bool mayBeGarbage(const Process& process) const;
    void beginProcess(Process& process, Budget& budget);
    void addCalls(Process& process, Activation innermost, Budget& budget);
    bool finishProcess(Budget& budget);

    Vm& vm_;
    Tracer& tracer_;
    Kind kind_ = Kind::Variables;
    std::size_t classCursor_ = 0;
    std::size_t userCursor_ = 0;
    std::size_t libraryCursor_ = 0;
    std::size_t processCursor_ = 0;
    std::size_t rootCursor_ = RootSet::kStart;

    std::vector<bool> isClassAdded_;
    std::deque<Class*> classesWithMethodsLeft_;
    std::deque<Known> released_;  ///< Suspended processes whose objects have been reached.

    Known deep_;                  ///< The process whose stack is partly done,
    std::size_t deepOffset_ = 0;  ///< and the outermost call that is.
    bool hasPaused_ = false;      ///< Guest code may have run since it got there.
    std::vector<Activation> calls_;
};

}  // namespace spyglass
