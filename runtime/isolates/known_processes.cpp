#include "runtime/isolates/known_processes.h"

#include <algorithm>

#include "probes/support/pid_text.h"
#include "vm/heap/factory.h"

namespace spyglass::isolates {

Value KnownProcesses::at(Pid pid) {
    const auto found = places_.find(pid);
    if (found == places_.end()) return Value::nil();
    const Value process = table_->asObject()->elements<Value>()[found->second];
    return vm_.heap.isDead(process) ? Value::nil() : process;
}

void KnownProcesses::add(Pid pid, Value process) {
    if (at(pid) == process) return;
    if (table_ == nullptr || usedCount_ == table_->asObject()->length()) makeRoom();
    Object* table = table_->asObject();
    places_[pid] = usedCount_;
    vm_.heap.store(table, table->elements<Value>()[usedCount_++], process);
}

void KnownProcesses::makeRoom() {
    constexpr std::size_t kLeastSize = 64;
    std::vector<std::pair<Pid, Value>> living;
    for (const auto& [pid, place] : places_) {
        if (const Value each = at(pid); !each.isNil()) living.emplace_back(pid, each);
    }
    const Shape shape = vm_.classes.libraryClass(LibraryName("WeakArray"))->shape;
    table_ = vm_.roots.add(
        vm_.heap.allocate(shape, kLeastSize + (2 * living.size()), Age::Old)->value());
    places_.clear();
    usedCount_ = 0;
    for (const auto& [pid, process] : living) {
        add(pid, process);
    }
}

Value KnownProcesses::objectFor(Pid pid, std::string_view label) {
    if (const Value known = at(pid); !known.isNil()) {
        Value& name = known.asObject()->slot(Process::Name);
        if (name.isNil() && !label.empty())
            vm_.heap.store(known.asObject(), name, makeString(vm_.heap, label).value());
        return known;
    }
    const auto number = static_cast<std::int64_t>(pid);
    const bool isOwn = probes::isolateOf(number) == probes::isolateOf(vm_.probes.pidBase);
    const Class& kind = isOwn ? vm_.classes.at(ClassIndex::Process)
                              : *vm_.classes.libraryClass(LibraryName("RemoteProcess"));
    Object* made = vm_.heap.allocate(kind.shape);
    made->slot(Process::PidSlot) = Value::integer(number);
    if (!label.empty())
        vm_.heap.store(made, made->slot(Process::Name), makeString(vm_.heap, label).value());
    if (isOwn) vm_.heap.store(made, made->slot(Process::Outcome), vm_.symbols.intern("unknown"));
    add(pid, made->value());
    return made->value();
}

}  // namespace spyglass::isolates
