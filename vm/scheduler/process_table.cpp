#include "vm/scheduler/process_table.h"

#include <array>
#include <memory>

namespace spyglass {
namespace {

std::array<Value*, 6> fieldsOf(Process& process) {
    const auto [first, last, cursor] = process.mailbox.roots();
    return {&process.object, &process.awaited, &process.handler, first, last, cursor};
}

}  // namespace

Process& ProcessTable::make(Value object) {
    if (vacant_.empty()) {
        if (count_ % kPageSize == 0) pages_.push_back(std::make_unique<Page>());
        vacant_.push_back(&at(count_));
        vacant_.back()->tableIndex = static_cast<std::uint32_t>(count_++);
    }
    Process& process = *vacant_.back();
    vacant_.pop_back();
    process.object = object;
    process.pid = Pid{++lastPid_};
    process.state = ProcessState::Suspended;
    *kernelSlot(object, Process::TableIndex) = Value::integer(process.tableIndex);
    *kernelSlot(object, Process::PidSlot) = Value::integer(lastPid_);
    remember(process);
    return process;
}

void ProcessTable::release(Process& process) {
    const std::uint32_t index = process.tableIndex;
    const bool isRemembered = process.isRemembered;
    Stack spare;  // The next process is spared growing one.
    spare.inheritFrom(process.stack);
    std::destroy_at(&process);
    std::construct_at(&process);
    process.stack.inheritFrom(spare);
    process.tableIndex = index;
    process.isRemembered = isRemembered;
    vacant_.push_back(&process);
}

void ProcessTable::rememberNew(Process& process) {
    remembered_.push_back(&process);
    process.isRemembered = true;  // Only now, since the line above may run out of memory.
    heap_.noteMinorWork(kWorkOfAProcess);
}

void ProcessTable::visitYoung(RootVisitor& visitor) {
    std::erase_if(remembered_, [&](Process* process) {
        bool holdsYoung = process->stack.visitYoung(heap_, visitor);
        for (Value* field : fieldsOf(*process)) {
            visitor.visit(*field);
            holdsYoung |= heap_.isYoung(*field);
        }
        if (process->isAnnouncing) visitor.noteCode(*process->origin);
        process->isRemembered = holdsYoung || process->state == ProcessState::Running;
        return !process->isRemembered;
    });
}

void ProcessTable::visitAll(RootVisitor& visitor) {
    forEach([&](Process& process) {
        for (Value* field : fieldsOf(process)) {
            visitor.visit(*field);
        }
        process.stack.visitAll(visitor);
        remember(process);
    });
}

}  // namespace spyglass
