#include "runtime/session/deadlock.h"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/inspect/debug/waits.h"
#include "vm/code/backtrace.h"

namespace spyglass {
namespace {

constexpr std::size_t kMostShown = 10;

std::string describeWait(Vm& vm, const Process& process) {
    if (process.state == ProcessState::Suspended) return "is suspended";
    if (process.wait == Wait::Mail) {
        const std::int64_t size = process.mailbox.size();
        return size == 0 ? "waits for a message"
                         : fmt::format("waits for a message, other than the {} that it has", size);
    }
    if (const std::string obstacle = debug::obstacleOf(vm, process).text; !obstacle.empty()) {
        return "waits for " + obstacle;
    }

    // The outermost call into the library says more than the semaphore at the bottom of it.
    Activation entry;
    for (const Backtrace backtrace(process.stack.top());
         const Activation& call : backtrace.calls()) {
        if (!call.isLibrary()) break;
        entry = call;
    }
    if (!entry) return "waits for a Semaphore";
    return fmt::format("waits for a {}", vm.classes.classOf(entry.self()).instanceSide().name);
}

std::string describeCycles(Vm& vm) {
    std::string text;
    std::size_t count = 0;
    vm.scheduler.processes().forEach([&](const Process& process) {
        if (count == kMostShown) return;
        const std::vector<Pid> cycle = debug::cycleThrough(vm, process);
        if (cycle.empty() || std::ranges::min(cycle) != process.pid) return;
        text += fmt::format("these wait for each other: {}\n", debug::describeCycle(cycle));
        count += 1;
    });
    return text;
}

}  // namespace

std::string describeDeadlock(Vm& vm) {
    const Process& main = *vm.run.main;
    std::string text = Backtrace(main.stack.top())
                           .report(fmt::format("deadlock: {} {}, and nothing can wake it",
                                               main.description(), describeWait(vm, main)));
    std::size_t others = 0;
    vm.scheduler.processes().forEach([&](const Process& process) {
        if (&process == &main || process.times.switches == 0 || ++others > kMostShown) return;
        text += fmt::format("{} {}\n{}", process.description(), describeWait(vm, process),
                            Backtrace(process.stack.top()).lines());
    });
    if (others > kMostShown) text += fmt::format("and {} more processes\n", others - kMostShown);
    return text + describeCycles(vm);
}

}  // namespace spyglass
