#include "vm/vm_root_walk.h"

#include <fmt/core.h>

#include <ranges>

#include "vm/vm.h"

namespace spyglass {
namespace {

constexpr std::size_t kMostCallsAtOnce = 512;
constexpr std::size_t kWorkOfAProcess = 4 * Budget::kWorkOfAMiss;

}  // namespace

VmRootWalk::VmRootWalk(Vm& vm, Tracer& tracer) : vm_(vm), tracer_(tracer) {
    vm.allRoots.walks_.push_back(this);
}

VmRootWalk::~VmRootWalk() {
    std::erase(vm_.allRoots.walks_, this);
}

bool VmRootWalk::advance(Budget& budget) {
    switch (kind_) {
        case Kind::Variables:
            if (!addVariables(budget)) return false;
            kind_ = Kind::Processes;
            return true;
        case Kind::Processes:
            if (!addProcesses(budget)) return false;
            kind_ = Kind::Tables;
            return true;
        case Kind::Tables:
            if (!vm_.roots.visitSomeOld(rootCursor_, budget, tracer_)) return false;
            vm_.allRoots.visitConstants(tracer_);
            kind_ = Kind::Latecomers;
            return true;
        case Kind::Latecomers: break;
    }
    return addLatecomers(budget);
}

bool VmRootWalk::isDone() const {
    return kind_ == Kind::Latecomers && released_.empty() && deepOffset_ == 0 &&
           classesWithMethodsLeft_.empty();
}

/// Classes come first, so that no path runs through a variable that merely refers to one. The value
/// analysis knows classes by their indices, so none is freed while it is on.
bool VmRootWalk::addVariables(Budget& budget) {
    for (; classCursor_ < vm_.classes.size(); classCursor_ += 2) {
        if (budget.isSpent()) return false;
        budget.spend(kWorkOfAProcess);
        Class& each = vm_.classes.at(static_cast<ClassIndex>(classCursor_));
        if (each.isVacant() || vm_.heap.isDead(each.object)) continue;
        if (each.scope == Scope::Library || vm_.values.isOn() || vm_.globals.lists(each))
            addClass(each);
    }
    const auto add = [&](const std::string& name, Cell cell) {
        for (const Value each : {cell.get(), cell.value()}) {
            tracer_.addRoot(each, [&] { return "the global variable " + name; });
        }
    };
    return vm_.globals.visitSome(Scope::User, userCursor_, budget, add) &&
           vm_.globals.visitSome(Scope::Library, libraryCursor_, budget, add);
}

void VmRootWalk::reachClassOf(Object* object) {
    Class* side = object->classIndex() == ClassIndex::Metaclass
                      ? vm_.classes.fromObject(object->value())
                      : &vm_.classes.at(object->classIndex());
    if (side != nullptr && !side->isVacant()) addClass(side->instanceSide());
}

void VmRootWalk::addClass(Class& instanceSide) {
    const std::size_t number = static_cast<std::size_t>(instanceSide.index) / 2;
    if (number >= isClassAdded_.size()) isClassAdded_.resize(vm_.classes.size() / 2);
    if (isClassAdded_[number]) return;
    isClassAdded_[number] = true;
    for (const Class* side : {&instanceSide, instanceSide.otherSide, instanceSide.superclass}) {
        if (side == nullptr) continue;
        tracer_.addRoot(side->object, [&] { return "the class " + side->fullName(); });
    }
    for (const auto& variable : instanceSide.classVariables) {
        for (const Value each : {Cell(variable.second).get(), variable.second}) {
            tracer_.addRoot(each, [&] {
                return fmt::format("the class variable {} of {}", variable.first,
                                   instanceSide.name);
            });
        }
    }
    classesWithMethodsLeft_.push_back(&instanceSide);
}

void VmRootWalk::addMethods(const Class& side, Budget& budget) {
    budget.spend(kWorkOfAProcess * (1 + side.methods.size()));
    for (const auto& [key, method] : side.methods) {
        Value selector = key;
        tracer_.visit(selector);
        if (method.code != nullptr) reachCode(*method.code);
    }
}

void VmRootWalk::reachCode(Code& code) {
    LinkedMethod& method = code.method;
    if (!tracer_.reachOutside(method.mark)) return;
    if (method.owner != nullptr) addClass(method.owner->instanceSide());
    for (const Value literal : method.literals) {
        tracer_.addRoot(literal, [&] { return "a literal of " + method.codes.front()->name(); });
    }
}

void VmRootWalk::reachCompiled(CompiledCode& compiled) {
    if (!tracer_.reachOutside(compiled.mark)) return;
    for (Code* each : compiled.codes) {
        reachCode(*each);
    }
    for (const ClassIndex each : compiled.classes) {
        addClass(vm_.classes.at(each).instanceSide());
    }
}

/// Only its guest object can resume a suspended process, so it lives only while that does. But if
/// the main process is suspended for good, that is a deadlock to report.
bool VmRootWalk::mayBeGarbage(const Process& process) const {
    return process.state == ProcessState::Suspended && !process.hasTies() &&
           &process != vm_.run.main;
}

bool VmRootWalk::addProcesses(Budget& budget) {
    ProcessTable& processes = vm_.scheduler.processes();
    while (finishProcess(budget) && !budget.isSpent()) {
        if (processCursor_ == processes.size()) return true;
        Process& each = processes.at(processCursor_++);
        budget.spend(Budget::kWorkOfAMiss);
        if (each.state == ProcessState::Vacant) continue;
        if (!mayBeGarbage(each) || tracer_.isReached(each.object)) {
            beginProcess(each, budget);
            continue;
        }
        tracer_.whenReached(each.object,
                            [this, known = Known{&each, each.pid}] { released_.push_back(known); });
    }
    return false;
}

bool VmRootWalk::addLatecomers(Budget& budget) {
    while (finishProcess(budget) && !budget.isSpent()) {
        if (!released_.empty()) {
            const Known next = released_.front();
            released_.pop_front();
            if (next.isStillThere()) beginProcess(*next.process, budget);
        } else if (!classesWithMethodsLeft_.empty()) {
            const Class* next = classesWithMethodsLeft_.front();
            classesWithMethodsLeft_.pop_front();
            addMethods(*next, budget);
            addMethods(*next->otherSide, budget);
        } else {
            return true;
        }
    }
    return false;
}

void VmRootWalk::addProcess(Process& process) {
    Budget endless;
    beginProcess(process, endless);
    finishProcess(endless);
}

void VmRootWalk::beginProcess(Process& process, Budget& budget) {
    budget.spend(kWorkOfAProcess);
    tracer_.addRoot(*process.mailbox.roots().front(),
                    [&] { return "the mailbox of the process " + process.label(); });
    addCalls(process, process.stack.top(), budget);
    for (const Value each : {process.object, process.awaited, process.handler}) {
        tracer_.addRoot(each, [&] { return "the process " + process.label(); });
    }
    if (process.origin != nullptr) reachCode(*process.origin);
}

/// It takes them from the bottom up, since a caller's reference is older, and so better explains a
/// leak.
void VmRootWalk::addCalls(Process& process, Activation innermost, Budget& budget) {
    calls_.clear();
    for (const Activation call : innermost) {
        calls_.push_back(call);
        if (calls_.size() >= kMostCallsAtOnce && !call.isInlined()) break;
    }
    budget.spend(Budget::kWorkOfAMiss * calls_.size());
    deep_ = {&process, process.pid};
    deepOffset_ = calls_.empty() ? 0 : process.stack.offsetOf(calls_.back());
    for (const Activation& call : calls_ | std::views::reverse) {
        Code& code = call.code();
        reachCode(code);
        if (CompiledCode* compiled = call.compiled()) reachCompiled(*compiled);
        if (call.nextIndex() >= code.instructions().size()) continue;  // It has just finished.
        call.forEachRoot([&](std::size_t index, Value value) {
            tracer_.addRoot(value, [&] {
                return fmt::format("{}, in the process {}", call.describeRoot(index),
                                   process.label());
            });
        });
    }
}

bool VmRootWalk::finishProcess(Budget& budget) {
    if (deepOffset_ == 0) return true;
    if (std::exchange(hasPaused_, false)) passChangedCalls();
    while (deepOffset_ != 0) {
        hasPaused_ = budget.isSpent();
        if (hasPaused_) return false;
        addCalls(*deep_.process, deep_.process->stack.callAt(deepOffset_), budget);
    }
    return true;
}

void VmRootWalk::passChangedCalls() {
    if (deepOffset_ == 0) return;
    deepOffset_ =
        deep_.isStillThere() ? std::min(deepOffset_, deep_.process->stack.unchangedOffset()) : 0;
}

}  // namespace spyglass
