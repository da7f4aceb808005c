#include "vm/vm_roots.h"

#include <fmt/core.h>

#include <ranges>

#include "vm/heap/marker.h"
#include "vm/lifecycle.h"

namespace spyglass {

void VmRoots::visitYoung(RootVisitor& visitor) {
    visitor.visit(vm_.answer);
    vm_.roots.visitYoung(vm_.heap, visitor);
    vm_.scheduler.processes().visitYoung(vm_.heap, visitor);
}

void VmRoots::visitAll(RootVisitor& visitor) {
    visitTables(visitor);
    vm_.scheduler.processes().visitAll(visitor);
}

void VmRoots::visitTables(RootVisitor& visitor) {
    visitor.visit(vm_.answer);
    visitor.visit(vm_.unwindSelector);
    for (Value& selector : vm_.opcodeSelectors) {
        visitor.visit(selector);
    }
    vm_.roots.visitAll(visitor);
    vm_.classes.visitRoots(visitor);
    vm_.globals.visitRoots(visitor);
}

void VmRoots::dropUncopied() {
    vm_.values.forgetDeadYoung();
}

/// The order is the census's: first the kinds of root that best explain why an object is alive.
void VmRoots::trace(Tracer& tracer) {
    traceVariables(tracer);
    tracer.drain();
    vm_.scheduler.processes().forEach([&](Process& each) {
        // Only its guest object can resume a suspended process, so it lives only while that does.
        // But if the main process is suspended for good, that is a deadlock to report.
        if (each.state == ProcessState::Suspended && !each.hasTies() && &each != vm_.run.main) {
            tracer.whenReached(each.object, [this, &each, &tracer] { traceProcess(each, tracer); });
        } else {
            traceProcess(each, tracer);
        }
    });
    tracer.drain();
    visitTables(tracer);
    vm_.classes.forEach([&](Class& side) {
        for (const auto& [selector, method] : side.methods) {
            if (method.code != nullptr) traceCode(*method.code, tracer);
        }
    });
    tracer.drain();
}

/// Classes come first, so that no path runs through a variable that merely refers to one.
void VmRoots::traceVariables(Tracer& tracer) {
    traceCount_ += 1;
    vm_.classes.forEach([&](Class& side) {
        tracer.addRoot(side.object, [&] { return "the class " + side.fullName(); });
        for (const auto& variable : side.classVariables) {
            tracer.addRoot(Cell(variable.second).get(), [&] {
                return fmt::format("the class variable {} of {}", variable.first, side.name);
            });
        }
    });
    for (const Scope scope : {Scope::User, Scope::Library}) {
        vm_.globals.forEach(scope, [&](const std::string& name, Value value) {
            tracer.addRoot(value, [&] { return "the global variable " + name; });
        });
    }
}

void VmRoots::traceProcess(Process& process, Tracer& tracer) {
    tracer.addRoot(*process.mailbox.roots().front(),
                   [&] { return "the mailbox of the process " + process.label(); });
    // From the bottom up, since a caller's reference is older, and so better explains a leak.
    calls_.clear();
    for (const Activation call : process.stack.top()) {
        calls_.push_back(call);
    }
    for (const Activation& call : calls_ | std::views::reverse) {
        Code& code = call.code();
        traceCode(code, tracer);
        if (call.nextIndex() >= code.instructions().size()) continue;  // It has just finished.
        call.forEachRoot([&](std::size_t index, Value value) {
            tracer.addRoot(value, [&] {
                return fmt::format("{} in {}, in the process {}", code.describeRegister(index),
                                   code.name(), process.label());
            });
        });
    }
    for (const Value each : {process.object, process.awaited, process.handler}) {
        tracer.addRoot(each, [&] { return "the process " + process.label(); });
    }
}

void VmRoots::traceCode(Code& code, Tracer& tracer) {
    if (std::exchange(code.method.lastTrace, traceCount_) == traceCount_) return;
    for (const Value literal : code.method.literals) {
        tracer.addRoot(literal,
                       [&] { return "a literal of " + code.method.codes.front()->name(); });
    }
}

void VmRoots::checkSelf(Code& code, Value self) {
    vm_.linker.checkSelf(code, vm_.classes.classOf(self));
}

void VmRoots::dropUnmarked() {
    vm_.values.forgetDeadOld();
    vm_.scheduler.processes().trimStacks();
    vm_.scheduler.processes().forEach([&](Process& each) {
        if (Marker::isAlive(each.object)) return;
        each.exitReason = ExitReason::Terminated;
        endProcess(vm_, each);
    });
    calls_ = std::vector<Activation>();
    vm_.sendCache.clear();
    vm_.linker.keepOnly(traceCount_);
    vm_.symbols.dropUnmarked();
}

std::size_t VmRoots::heldBytes() {
    std::size_t bytes = 0;
    vm_.scheduler.processes().forEach([&](const Process& each) {
        bytes += sizeof each + (each.stack.isEmpty() ? 0 : each.stack.neededBytes());
    });
    // Each major collection visits every method, so the more there are, the rarer it must be.
    constexpr std::size_t kBytesPerMethod = 1024;
    vm_.classes.forEach([&](const Class& side) {
        if (side.instanceSide().scope == Scope::User)
            bytes += side.methods.size() * kBytesPerMethod;
    });
    return bytes;
}

}  // namespace spyglass
