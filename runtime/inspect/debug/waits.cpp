#include "runtime/inspect/debug/waits.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/pid_text.h"
#include "runtime/inspect/debug/description.h"
#include "vm/code/fusions.h"

namespace spyglass::debug {
namespace {

constexpr std::size_t kMostCallsSeen = 48;
constexpr std::size_t kLongestCycle = 64;

/// A Semaphore does not know its holder, so that is looked for, among at most so many processes.
constexpr std::size_t kMostSearched = 256;

Value slotOf(Value object, std::size_t slot) {
    const Value* found = kernelSlot(object, slot);
    return found == nullptr ? Value::nil() : *found;
}

template <typename Test>
Activation findCall(const Process& process, const Test& test) {
    Activation call = process.stack.top();
    for (std::size_t depth = 0; call && depth < kMostCallsSeen; ++call, ++depth) {
        if (test(call)) return call;
    }
    return {};
}

/// The variable through which a call of the program's knows the object, or nothing.
std::string variableFor(Vm& vm, Activation call, Value object) {
    if (hasFormat(call.self(), Format::Fixed)) {
        const std::span<Value> slots = call.self().asObject()->slots();
        const std::vector<std::string>& names = vm.classes.classOf(call.self()).variables;
        const auto slot =
            static_cast<std::size_t>(std::ranges::find(slots, object) - slots.begin());
        if (slot < std::min(slots.size(), names.size()))
            return names[slot] + " of " + kindOf(vm, call.self());
    }
    const Code& code = call.code();
    for (const Instruction& each : code.instructions()) {
        if (plain(each.op) != Opcode::LoadGlobal) continue;
        if (Cell(linkedOperand<Value>(&each)).get() != object) continue;
        const Instruction& compiled = code.function.instructions[code.indexOf(&each)];
        return code.function.names[static_cast<std::size_t>(compiled.x)];
    }
    std::string name;
    if (call.compiled() != nullptr) return name;
    call.forEachRoot([&](std::size_t index, Value value) {
        const auto named = std::ranges::find(code.function.variables, index, &VariableNote::place);
        if (value == object && index < code.function.pinnedCount &&
            named != code.function.variables.end()) {
            name = named->name;
        }
    });
    return name;
}

std::string nameOfLock(Vm& vm, const Process& process, Value lock) {
    const Activation user = findCall(process, [](Activation each) { return !each.isLibrary(); });
    const std::string variable = user ? variableFor(vm, user, lock) : "";
    if (variable.empty()) return kindOf(vm, lock);
    return fmt::format("the {} {}", vm.classes.classOf(lock).fullName(), variable);
}

Obstacle heldBy(const std::string& what, std::string_view link, const Process* holder) {
    if (holder == nullptr) return {what};
    return {fmt::format("{}{}{}", what, link, holder->description()), holder};
}

const Process* holderOfSemaphore(Vm& vm, Value semaphore) {
    ProcessTable& table = vm.scheduler.processes();
    const Process* found = nullptr;
    if (table.size() > kMostSearched) return found;
    for (std::size_t index = 0; index < table.size(); ++index) {
        const Process* each = table.livingAt(index);
        if (each == nullptr) continue;
        // One that waits for it is inside critical: once more than it holds it.
        int count = each->awaited == semaphore ? -1 : 0;
        findCall(*each, [&](Activation call) {
            const Code& code = call.code();
            if (code.method.isOf("Semaphore") && !code.isBlock() && code.method.is("critical:"))
                count += call.self() == semaphore ? 1 : 0;
            return false;
        });
        if (count > 0 && std::exchange(found, each) != nullptr)
            return nullptr;  // It admits several.
    }
    return found;
}

/// The call may be any of the library's between the wait and the program's own code.
Obstacle obstacleIn(Vm& vm, const Process& process, Activation call) {
    ProcessTable& processes = vm.scheduler.processes();
    const LinkedMethod& method = call.code().method;
    const Value self = call.self();
    if (call.code().isBlock() || !self.isObject()) return {};
    if (method.isOf("Mutex") && method.is("waitInQueue:")) {
        return heldBy(nameOfLock(vm, process, self), ", held by ",
                      processes.fromObject(slotOf(self, librarySlot("Mutex", "owner"))));
    }
    if (method.isOf("Semaphore") && method.is("critical:") && self == process.awaited) {
        return heldBy(nameOfLock(vm, process, self), ", held by ", holderOfSemaphore(vm, self));
    }
    if (method.isOf("ProcessCall") && method.is("sendTo:timeout:")) {
        return heldBy("a reply", " from ", processes.fromObject(call.at(1)));
    }
    if (method.isOf("ServiceRequest") && method.is("awaitWithin:")) {
        const Value operation = slotOf(self, librarySlot("ServiceRequest", "operation"));
        const Value name = slotOf(operation, librarySlot("ServiceOperation", "name"));
        if (String::accepts(name)) return {"a reply from the service " + String(name).utf8()};
    }
    if (method.isOf("Promise") &&
        slotOf(self, librarySlot("Promise", "settled")) == process.awaited) {
        const Process* worker =
            processes.fromObject(slotOf(self, librarySlot("Promise", "process")));
        if (worker != nullptr) return heldBy("a Promise", " of ", worker);
    }
    return {};
}

}  // namespace

Obstacle obstacleOf(Vm& vm, const Process& process) {
    if (process.state != ProcessState::Waiting || process.awaited.isNil() ||
        process.outsideCall != OutsideCall::None) {
        return {};
    }
    if (const Process* other = vm.scheduler.processes().fromObject(process.awaited)) {
        return heldBy(process.wait == Wait::Room ? "room in the mailbox" : "the end", " of ",
                      other);
    }
    Obstacle found;
    findCall(process, [&](Activation call) {
        if (call.isLibrary()) found = obstacleIn(vm, process, call);
        return !call.isLibrary() || !found.text.empty();
    });
    return found;
}

std::vector<Pid> cycleThrough(Vm& vm, const Process& process) {
    std::vector<Pid> ring;
    for (const Process* each = &process; each != nullptr && ring.size() < kLongestCycle;
         each = obstacleOf(vm, *each).holder) {
        if (std::ranges::count(ring, each->pid) > 0)
            return each == &process ? ring : std::vector<Pid>();
        ring.push_back(each->pid);
    }
    return {};
}

std::string describeCycle(const std::vector<Pid>& cycle) {
    std::string text;
    for (const Pid each : cycle) {
        text += probes::pidText(static_cast<std::int64_t>(each)) + " -> ";
    }
    return text + probes::pidText(static_cast<std::int64_t>(cycle.front()));
}

}  // namespace spyglass::debug
