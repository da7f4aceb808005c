#include "vm/vm_roots.h"

#include "vm/lifecycle.h"
#include "vm/vm_root_walk.h"

namespace spyglass {

void VmRoots::visitYoung(RootVisitor& visitor) {
    for (VmRootWalk* walk : walks_) {
        walk->passChangedCalls();
    }
    visitor.visit(vm_.answer);
    vm_.roots.visitYoung(vm_.heap, visitor);
    vm_.scheduler.processes().visitYoung(visitor);
}

void VmRoots::visitAll(RootVisitor& visitor) {
    visitConstants(visitor);
    vm_.roots.visitAll(visitor);
    vm_.classes.visitRoots(visitor);
    vm_.globals.visitRoots(visitor);
    vm_.scheduler.processes().visitAll(visitor);
}

void VmRoots::visitConstants(RootVisitor& visitor) {
    visitor.visit(vm_.answer);
    visitor.visit(vm_.unwindSelector);
    for (Value& selector : vm_.opcodeSelectors) {
        visitor.visit(selector);
    }
}

void VmRoots::dropUncopied() {
    vm_.values.forgetDeadYoung();
}

std::unique_ptr<RootWalk> VmRoots::startWalk(Tracer& tracer) {
    return std::make_unique<VmRootWalk>(vm_, tracer);
}

void VmRoots::checkSelf(Code& code, Value self) {
    if (!self.isSentinel() && vm_.linker.checkSelf(code, vm_.classes.classOf(self))) {
        vm_.compiled.invalidateAll(Cause::Become);
    }
}

void VmRoots::noteReplacedIn(CompiledCode& compiled) {
    vm_.compiled.invalidate(compiled, Cause::Become);
}

void VmRoots::beginDropping() {
    dropping_ = {};
    vm_.classes.beginDropping();
    vm_.values.forgetDeadOld();
}

bool VmRoots::dropUnmarked(Budget& budget) {
    if (!dropping_.isCompiledCodeSound) {
        if (!vm_.compiled.invalidateDead(dropping_.compiled, budget)) return false;
        dropping_.isCompiledCodeSound = true;
        dropping_.compiled = 0;
    }
    if (!dropping_.areCachesClean) {
        if (!endDeadProcesses(budget) || !vm_.classes.dropUnmarked(budget)) return false;
        if (!vm_.sendCache.dropUnmarked(dropping_.sites, budget)) return false;
        dropping_.areCachesClean = true;
        vm_.classes.reuse();
    }
    return vm_.compiled.dropUnmarked(dropping_.compiled, budget) &&
           vm_.linker.dropUnmarked(dropping_.methods, budget, dropping_.heldBytes) &&
           vm_.symbols.dropUnmarked(dropping_.symbols, budget) && trimProcesses(budget);
}

/// This comes first, while their code and classes are still there for whoever hears of their end.
bool VmRoots::endDeadProcesses(Budget& budget) {
    constexpr std::size_t kWorkOfAnEnd = 16 * Budget::kWorkOfAMiss;
    ProcessTable& processes = vm_.scheduler.processes();
    for (; dropping_.suspended < processes.size(); ++dropping_.suspended) {
        if (budget.isSpent()) return false;
        Process& each = processes.at(dropping_.suspended);
        const bool isDead = processes.isGarbage(each);
        budget.spend(isDead ? kWorkOfAnEnd : Budget::kWorkOfAMiss);
        if (!isDead) continue;
        each.exitReason = ExitReason::Terminated;
        endProcess(vm_, each);
    }
    return true;
}

/// Gives back the stack space that no process needs at present, and adds up the rest.
bool VmRoots::trimProcesses(Budget& budget) {
    ProcessTable& processes = vm_.scheduler.processes();
    while (dropping_.processes < processes.size()) {
        if (budget.isSpent()) return false;
        budget.spend(Budget::kWorkOfAMiss);
        Process& each = processes.at(dropping_.processes);
        if (each.state == ProcessState::Vacant) {
            each.stack.release();
        } else {
            const bool isAtRest = each.state != ProcessState::Running && !each.stack.isEmpty();
            if (const std::size_t bytes = isAtRest ? each.stack.shrink() : 0; bytes != 0) {
                budget.spend(bytes / Mapping::kBytesDiscardedPerWork);
                continue;
            }
            dropping_.heldBytes +=
                sizeof each + (each.stack.isEmpty() ? 0 : each.stack.neededBytes());
        }
        dropping_.processes += 1;
    }
    return true;
}

std::size_t VmRoots::heldBytes() const {
    return dropping_.heldBytes + vm_.classes.heldBytes();
}

}  // namespace spyglass
