#include "vm/blame.h"

#include <algorithm>
#include <new>
#include <ranges>

#include "vm/heap/weigher.h"
#include "vm/vm.h"
#include "vm/vm_root_walk.h"

namespace spyglass {
namespace {

struct Suspect {
    Process* process;
    std::size_t bytes = ~std::size_t{0};
};

/// Lowers each suspect's bytes to what it adds to the globals and to the suspects before it.
/// Answers the heaviest, if it outweighs all that is no suspect's own.
Process* weighInTurn(Vm& vm, auto&& suspects) {
    Weigher weigher(vm.allRoots);
    auto& walk = dynamic_cast<VmRootWalk&>(weigher.walk());
    Budget endless;
    walk.advance(endless);  // The first kind of root is the variables.
    std::size_t shared = weigher.takeBytes();
    for (Suspect& each : suspects) {
        walk.addProcess(*each.process);
        const std::size_t bytes = weigher.takeBytes() + each.process->stack.neededBytes();
        each.bytes = std::min(each.bytes, bytes);
        shared += bytes - each.bytes;
    }
    const Suspect& heaviest = *std::ranges::max_element(suspects, {}, &Suspect::bytes);
    return heaviest.bytes > shared ? heaviest.process : nullptr;
}

/// What two processes share counts for the first in one pass, and for the second in the other. So
/// it is not in the lesser weight of either.
Process* findHolder(Vm& vm, std::vector<Suspect>& suspects) {
    if (weighInTurn(vm, suspects) == nullptr) return nullptr;
    return weighInTurn(vm, suspects | std::views::reverse);
}

/// One that has made only a small part of what is alive is no more to blame than the next.
Process* findMaker(Vm& vm, std::vector<Suspect>& suspects) {
    const auto made = vm.heap.samples().oldBytesByPid();
    for (Suspect& each : suspects) {
        const auto found = made.find(static_cast<std::int64_t>(each.process->pid));
        each.bytes = found == made.end() ? 0 : found->second;
    }
    const Suspect& most = *std::ranges::max_element(suspects, {}, &Suspect::bytes);
    return most.bytes > vm.heap.usedBytes() / 8 ? most.process : nullptr;
}

}  // namespace

Process* findProcessToBlame(Vm& vm) try {
    std::vector<Suspect> suspects;
    vm.scheduler.processes().forEach([&](Process& each) {
        if (each.isAlive() && !each.isAnnouncing) suspects.push_back({&each});
    });
    if (suspects.size() < 2) return nullptr;
    Process* holder = findHolder(vm, suspects);
    return holder != nullptr ? holder : findMaker(vm, suspects);
} catch (const std::bad_alloc&) {
    return nullptr;
}

}  // namespace spyglass
