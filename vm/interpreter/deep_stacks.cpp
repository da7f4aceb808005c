#include "vm/interpreter/deep_stacks.h"

namespace spyglass {

void DeepStacks::noteGrowth(Process& process) {
    std::erase_if(entries_, [&](const Entry& each) {
        if (each.process == &process || each.process->pid != each.pid) return true;
        Stack& stack = each.process->stack;
        if (stack.capacityBytes() < kLeastBytes) return true;
        if (stack.capacityBytes() > 2 * stack.neededBytes()) {
            vm_.scheduler.reclaim(stack.takeSurplus());
        }
        return stack.neededBytes() < kLeastBytes;
    });
    entries_.push_back({&process, process.pid});

    std::size_t total = 0;
    for (const Entry& each : entries_) {
        total += each.process->stack.neededBytes();
    }
    // The error must come before the heap is full, or a bystander might get it.
    const std::size_t most = vm_.heap.options().maxBytes / (entries_.size() == 1 ? 1 : 2);
    if (total > most && process.stack.neededBytes() >= total / entries_.size()) {
        process.stack.forbidGrowth();
    }
}

}  // namespace spyglass
