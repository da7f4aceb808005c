#include "vm/jit/compilation.h"

#include <pthread.h>

#include "probes/support/signal_mask.h"
#include "vm/jit/graph/printer.h"
#include "vm/jit/passes/passes.h"
#include "vm/jit/x64/allocator.h"

namespace spyglass::jit {

void Compilation::finish(const Machine& machine, bool isStressed) noexcept {
    const Instant start = Clock::now();
    try {
        optimize(*graph);
        if (isListed) graphText = textOf(*graph);
        allocateRegisters(*graph);
        marks = emit(*graph, machine, isStressed, *compiled);
    } catch (const std::bad_alloc&) {
        compiled->machineCode.reset();
    }
    graph.reset();
    time += Clock::now() - start;
}

CompilerThread::CompilerThread(VmCore& vm, const Machine& machine) : vm_(vm), machine_(machine) {
    // The thread inherits a mask that leaves every signal to the VM's thread.
    const io::SignalMask mask(io::allSignals());
    thread_ = std::thread([this] { work(); });
}

CompilerThread::~CompilerThread() {
    {
        const std::lock_guard lock(mutex_);
        isStopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void CompilerThread::add(Compilation& compilation) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(&compilation);
    }
    changed_.notify_one();
}

void CompilerThread::work() {
    pthread_setname_np(pthread_self(), "compiler");
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return isStopping_ || !waiting_.empty(); });
        if (isStopping_) return;
        Compilation& compilation = *waiting_.front();
        waiting_.pop_front();
        lock.unlock();
        compilation.finish(machine_, false);
        vm_.post(std::move(compilation.whenDone));
        lock.lock();
    }
}

}  // namespace spyglass::jit
