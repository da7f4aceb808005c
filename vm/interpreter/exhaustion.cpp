#include "vm/interpreter/exhaustion.h"

#include <new>

#include "vm/blame.h"
#include "vm/code/backtrace.h"
#include "vm/core/calls.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

/// An extension of the Vm: who is to blame for what a major collection has found.
struct Blame {
    std::int64_t collection = 0;
    Process* process = nullptr;  ///< Null for whichever is running.
    Pid pid{};
};

void fail(Vm& vm, Process& process, std::string_view message) {
    vm.output.writeError(Backtrace(process.stack.top()).report(message));
    process.exitReason = ExitReason::Error;
    finishProcess(vm);
}

}  // namespace

bool reportOverflow(Vm& vm, Process& process) {
    Stack& stack = process.stack;
    if (!std::exchange(stack.hasOverflowed, true)) {
        interpose(vm, stack.isGrowthForbidden() ? LibraryName("heapExhausted") : "stackOverflowed",
                  process.object);
        return true;
    }
    fail(vm, process, "StackOverflow: the stack overflowed again in the handler");
    return false;
}

bool reportExhaustion(Vm& vm, Process& process) {
    auto& blame = vm.extension<Blame>();
    if (const std::int64_t count = vm.collector.totals(CollectionKind::Major).count;
        count != blame.collection) {
        Process* guilty = findProcessToBlame(vm);
        vm.stalls.charge("full heap");
        blame = {count, guilty, guilty == nullptr ? Pid::Vm : guilty->pid};
    }
    if (Process* holder = blame.process; holder != nullptr && holder != &process) {
        if (holder->pid != blame.pid || holder->isAnnouncing) {
            vm.collector.takeExhaustion();  // It has ended meanwhile, and taken its memory along.
            return true;
        }
        vm.scheduler.interrupt(*holder, Interrupt::Serve);
        vm.scheduler.boost(*holder);
        return process.atomicDepth > 0;
    }
    const Exhaustion exhaustion = vm.collector.takeExhaustion();
    if (exhaustion == Exhaustion::Past) {
        interpose(vm, "heapExhausted", process.object);
        return true;
    }
    fail(vm, process, "OutOfMemory: the heap has grown to twice its limit, in spite of handlers");
    if (exhaustion == Exhaustion::StillTwice) {
        vm.output.writeError("Ending a process has not helped, so the program ends.\n");
        vm.run.stop = Stop::Exit;
        vm.run.exitStatus = 1;
    }
    return false;
}

void endClientsProcessOrThrow(Vm& vm) {
    Console* console = vm.scheduler.currentConsole();
    if (console == nullptr) throw std::bad_alloc();
    console->print(Stream::Error, "OutOfMemory: there is not enough memory for that\n");
    vm.process().exitReason = ExitReason::Error;
    endProcess(vm, vm.process());
}

}  // namespace spyglass
