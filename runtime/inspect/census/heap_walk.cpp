#include "runtime/inspect/census/heap_walk.h"

#include <fmt/core.h>

#include <functional>

#include "vm/heap/marker.h"
#include "vm/vm.h"

namespace spyglass::census {
namespace {

class EachRoot final : public RootVisitor {
public:
    explicit EachRoot(std::function<void(Value)> action) : action_(std::move(action)) {}
    void visit(Value& slot) override { action_(slot); }

private:
    std::function<void(Value)> action_;
};

}  // namespace

std::string describeRegister(const Code& code, std::size_t index) {
    const std::vector<std::string>& names = code.function.registerNames;
    if (index == kSelfRegister) return "the receiver";
    return index < names.size() && !names[index].empty() ? "the variable " + names[index]
                                                         : "a temporary";
}

/// The collector's mark says what has been reached. It is clear between collections.
HeapWalk::HeapWalk(Vm& vm) {
    const auto unmark = [&] {
        for (const Visit& each : visits_) {
            each.object->clear(Object::Marked);
        }
    };
    try {
        walk(vm);
    } catch (...) {
        unmark();
        throw;
    }
    unmark();
}

void HeapWalk::walk(Vm& vm) {
    addVariables(vm);
    drain();
    // Only its guest object can resume a suspended process, so it lives only as long as that does.
    std::vector<Process*> suspended;
    vm.scheduler.processes().forEach([&](Process& each) {
        if (each.state == ProcessState::Suspended && !each.hasTies()) {
            suspended.push_back(&each);
        } else {
            addProcess(each);
        }
    });
    drain();
    addOthers(vm);
    do {
        drain();
    } while (0 != std::erase_if(suspended, [&](Process* each) {
                 const bool isReached = Marker::isAlive(each->object);
                 if (isReached) addProcess(*each);
                 return isReached;
             }));
}

void HeapWalk::addVariables(Vm& vm) {
    // Classes come first, so that no path runs through a variable that merely refers to one.
    vm.classes.forEach([&](Class& side) {
        addRoot(side.object, [&] { return "the class " + side.fullName(); });
        for (const auto& [name, cell] : side.classVariables) {
            addRoot(Cell(cell).get(),
                    [&] { return fmt::format("the class variable {} of {}", name, side.name); });
        }
    });
    for (const Scope scope : {Scope::User, Scope::Library}) {
        vm.globals.forEach(scope, [&](const std::string& name, Value value) {
            addRoot(value, [&] { return "the global variable " + name; });
        });
    }
}

void HeapWalk::addProcess(Process& process) {
    addRoot(*process.mailbox.roots().front(),
            [&] { return "the mailbox of the process " + process.label(); });
    addFrames(process);
    for (const Value each : {process.object, process.awaited, process.handler}) {
        addRoot(each, [&] { return "the process " + process.label(); });
    }
}

/// From the bottom up, since what a caller holds it has held for longer.
void HeapWalk::addFrames(const Process& process) {
    std::vector<Frame*> frames;
    process.stack.forEachFrame([&](Frame& frame) { frames.push_back(&frame); });
    for (std::size_t depth = frames.size(); depth-- > 0;) {
        const Frame* callee = depth > 0 ? frames[depth - 1] : nullptr;
        Code& code = *frames[depth]->code;
        const std::size_t here =
            code.indexOf(callee != nullptr ? callee->returnPc : process.stack.pc);
        if (here >= code.function.instructions.size()) continue;  // The process has just ended.
        for (Register index = 0; index < code.function.registerCount; ++index) {
            if (!code.roots().has(here, index) || (callee != nullptr && index == callee->result))
                continue;
            addRoot(frames[depth]->registers()[index], [&] {
                return fmt::format("{} in {}, in the process {}", describeRegister(code, index),
                                   code.name(), process.label());
            });
        }
    }
}

void HeapWalk::addOthers(Vm& vm) {
    EachRoot others(
        [&](Value value) { addRoot(value, [] { return std::string("the VM, or its host"); }); });
    vm.roots.visitAll(others);
    vm.classes.visitRoots(others);
    vm.globals.visitRoots(others);
    others.visit(vm.answer);
    vm.classes.forEach([&](Class& side) {
        for (const auto& [selector, method] : side.methods) {
            if (method.code == nullptr) continue;
            for (const Value literal : method.code->method.literals) {
                addRoot(literal, [&code = *method.code] { return "a literal of " + code.name(); });
            }
        }
    });
}

template <typename Name>
void HeapWalk::addRoot(Value value, const Name& name) {
    if (Marker::isAlive(value)) return;
    const auto [entry, isNew] =
        numbers_.try_emplace(name(), static_cast<std::uint32_t>(names_.size()));
    if (isNew) names_.push_back(&entry->first);
    add(value, Visit::kRoot, entry->second);
}

void HeapWalk::add(Value value, std::uint32_t holder, std::size_t place) {
    if (Marker::isAlive(value)) return;
    visits_.push_back({value.asObject(), holder, static_cast<std::uint32_t>(place)});
    value.asObject()->set(Object::Marked);
}

void HeapWalk::scan(std::size_t index) {
    Object* object = visits_[index].object;
    const std::span<Value> strong =
        object->format() == Format::Weak ? object->slots() : object->references();
    for (std::size_t place = 0; place < strong.size(); ++place) {
        add(strong[place], static_cast<std::uint32_t>(index), place);
    }
}

void HeapWalk::drain() {
    const auto awaitsItsKey = [&](std::size_t index) {
        Object* object = visits_[index].object;
        return object->format() == Format::Ephemeron && !object->slots().empty() &&
               !Marker::isAlive(object->slot(0));
    };
    do {
        for (; scannedCount_ < visits_.size(); ++scannedCount_) {
            if (awaitsItsKey(scannedCount_)) {
                ephemerons_.push_back(scannedCount_);
            } else {
                scan(scannedCount_);
            }
        }
    } while (0 != std::erase_if(ephemerons_, [&](std::size_t index) {
                 const bool isKeyAlive = !awaitsItsKey(index);
                 if (isKeyAlive) scan(index);
                 return isKeyAlive;
             }));
}

}  // namespace spyglass::census
