// One run of the compiler. The VM's thread builds the graph, and any thread can do the rest.
#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <string>
#include <thread>

#include "vm/jit/builder/builder.h"
#include "vm/jit/x64/back_end.h"

namespace spyglass::jit {

struct Compilation {
    /// Leaves the CompiledCode with no machine code if there is no memory for it.
    void finish(const Machine& machine, bool isStressed) noexcept;

    CompiledCode* compiled = nullptr;
    std::unique_ptr<Graph> graph;
    Nanoseconds time{};
    Chores::Prepared whenDone;

    /// What `disasm --jit` shows, if anyone wants it.
    bool isListed = false;
    std::vector<InliningNote> notes;
    std::string graphText;
    std::vector<PositionMark> marks;
    const char* refusal = nullptr;
};

/// Finishes compilations in their order, and posts each one's chore to the VM.
class CompilerThread {
public:
    /// Throws std::system_error if there can be no thread.
    CompilerThread(VmCore& vm, const Machine& machine);
    CompilerThread(const CompilerThread&) = delete;
    CompilerThread& operator=(const CompilerThread&) = delete;
    ~CompilerThread();

    /// The compilation must last until its chore runs, or this is destroyed.
    void add(Compilation& compilation);

private:
    void work();

    VmCore& vm_;
    const Machine& machine_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Compilation*> waiting_;
    bool isStopping_ = false;
    std::thread thread_;
};

}  // namespace spyglass::jit
