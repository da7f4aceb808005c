#include "vm/scheduler/process.h"

#include <fmt/core.h>

#include "vm/object/views.h"

namespace spyglass {

ProcessTimes Process::timesAt(Instant now) const {
    ProcessTimes total = times;
    if (state == ProcessState::Running) {
        total.running += now - since;
    } else if (state == ProcessState::Ready) {
        total.ready += now - since;
    } else if (isAlive()) {
        total.blocked += now - since;
    }
    return total;
}

std::string Process::label() const {
    const Value* name = kernelSlot(object, Name);
    if (name != nullptr && String::accepts(*name)) return String(*name).utf8();
    const std::string& path = origin->method.definition->file->path();
    return fmt::format("{}:{}", path.substr(path.rfind('/') + 1), origin->function.position.line);
}

void ProcessRing::addLast(Process& process) {
    if (first == nullptr) {
        first = process.next = process.previous = &process;
        return;
    }
    process.next = first;
    process.previous = first->previous;
    first->previous->next = &process;
    first->previous = &process;
}

void ProcessRing::remove(Process& process) {
    if (first == &process) first = process.next == &process ? nullptr : process.next;
    process.next->previous = process.previous;
    process.previous->next = process.next;
    process.next = process.previous = nullptr;
}

Value* kernelSlot(Value object, std::size_t slot) {
    if (!hasFormat(object, Format::Fixed)) return nullptr;
    const std::span<Value> slots = object.asObject()->slots();
    return slot < slots.size() ? &slots[slot] : nullptr;
}

}  // namespace spyglass
