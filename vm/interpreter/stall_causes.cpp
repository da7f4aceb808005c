#include "vm/interpreter/stall_causes.h"

namespace spyglass {
namespace {

/// The stack may be deep, and naming a stall must not be one.
constexpr int kDeepestCulprit = 32;

Activation firstFrom(Activation start, const auto& isWanted) {
    Activation call = start;
    for (int depth = 0; call && depth < kDeepestCulprit; ++depth, ++call) {
        if (isWanted(call)) return call;
    }
    return start;
}

Activation lastToRun(const Process& process) {
    const Activation top = process.stack.top();
    const Activation call = top.nextIndex() == 0 && top.caller() ? top.caller() : top;
    // Native code on a fiber belongs to the method that started it.
    if (!call.code().method.ownerName().starts_with(LibraryName("Fiber"))) return call;
    return firstFrom(call, [](Activation each) { return !each.code().method.isHidden; });
}

}  // namespace

void chargeGuestCode(Vm& vm, const Process& process) try {
    const Nanoseconds time = vm.stalls.uncharged();
    Activation culprit = lastToRun(process);
    // Steps that are short in themselves add up to a stall only because of the atomic method.
    if (process.atomicDepth > 0 && time < 2 * vm.stalls.interval()) {
        culprit = firstFrom(culprit, [](Activation each) { return each.has(Activation::Atomic); });
    }
    vm.stalls.charge(process.pid, culprit.code().name(), time);
    vm.scheduler.pollAfterAtomic();  // The hold ends there.
} catch (const std::bad_alloc&) {
    vm.stalls.charge("guest code");
}

}  // namespace spyglass
