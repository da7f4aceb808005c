#include "runtime/inspect/debug/variables.h"

#include <algorithm>
#include <map>
#include <set>

#include "runtime/inspect/debug/notes.h"

namespace spyglass::debug {

std::vector<FrameVariable> variablesOf(Vm& vm, Activation call) {
    std::map<std::size_t, Value*> live;
    call.forEachRoot([&](std::size_t index, Value& slot) { live[index] = &slot; });
    const std::size_t next = call.nextIndex();
    const std::size_t here = call.isStopped() || next == 0 ? next : next - 1;
    const Function& function = notedFunction(vm, call.code());

    std::vector<FrameVariable> found;
    for (const VariableNote& note : function.variables) {
        const bool isInScope = here >= note.first && here < note.end;
        if (!isInScope && note.place >= function.pinnedCount) continue;
        FrameVariable variable{.note = &note, .slot = live[note.place]};
        if (note.isBoxed && variable.slot != nullptr) {
            const bool hasBox = hasShape(*variable.slot, kBoxShape);
            variable.box = hasBox ? variable.slot->asObject() : nullptr;
            variable.slot = hasBox ? &variable.box->slot(0) : nullptr;
        }
        std::erase_if(found, [&](const auto& outer) { return outer.note->name == note.name; });
        found.push_back(variable);
    }
    return found;
}

void assign(Vm& vm, const FrameVariable& variable, Value value) {
    if (variable.box != nullptr) return vm.heap.store(variable.box, *variable.slot, value);
    vm.heap.keepAlive(value);
    *variable.slot = value;
    for (const Activation call : vm.process().stack.top()) {
        call.clear(Activation::CallersAreOld);
    }
}

std::vector<std::pair<std::string, Value>> scriptVariablesOf(Vm& vm, const LinkedMethod& script) {
    std::set<std::string> names;
    forEachFunction(script.definition->function, [&](const Function& function) {
        for (const Instruction& each : function.instructions) {
            if (each.op != Opcode::LoadName && each.op != Opcode::StoreName) continue;
            const std::string& name = function.names[static_cast<std::size_t>(each.x)];
            if (name.front() < 'A' || name.front() > 'Z') names.insert(name);
        }
    });
    std::vector<std::pair<std::string, Value>> found;
    for (const std::string& name : names) {
        if (const auto value = vm.globals.find(Scope::User, name)) found.emplace_back(name, *value);
    }
    return found;
}

SourcePosition placeOf(Vm& vm, Activation call) {
    SourcePosition position = call.position();
    if (!call.isStopped()) return position;
    for (const StatementNote& each : notedFunction(vm, call.code()).statements) {
        if (each.instruction == call.nextIndex()) position = each.position;
    }
    return position;
}

}  // namespace spyglass::debug
