#include "vm/scheduler/process_table.h"

#include <array>
#include <memory>

#include "vm/heap/marker.h"

namespace spyglass {
namespace {

std::array<Value*, 6> fieldsOf(Process& process) {
    const auto [first, last, cursor] = process.mailbox.roots();
    return {&process.object, &process.awaited, &process.handler, first, last, cursor};
}

void visitWhole(Process& process, RootVisitor& visitor) {
    for (Value* field : fieldsOf(process)) {
        visitor.visit(*field);
    }
    process.stack.visitAll(visitor);
}

void mark(Process& process, Roots& roots, RootVisitor& marker) {
    visitWhole(process, marker);
    if (process.stack.isEmpty()) return;
    for (Frame* frame = &process.stack.top(); frame != nullptr; frame = frame->caller()) {
        roots.markCode(*frame->code, marker);
        frame->marks |= Frame::CallersAreOld;  // The nursery is empty during marking.
    }
    if (process.state != ProcessState::Running) process.stack.shrink();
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

void ProcessTable::visitYoung(const Heap& heap, RootVisitor& visitor) {
    std::erase_if(remembered_, [&](Process* process) {
        bool holdsYoung = process->stack.visitYoung(heap, visitor);
        for (Value* field : fieldsOf(*process)) {
            visitor.visit(*field);
            holdsYoung |= heap.isYoung(*field);
        }
        process->isRemembered = holdsYoung || process->state == ProcessState::Running;
        return !process->isRemembered;
    });
}

void ProcessTable::visitAll(RootVisitor& visitor) {
    forEach([&](Process& process) {
        visitWhole(process, visitor);
        remember(process);
    });
}

void ProcessTable::markUnlessSuspended(Roots& roots, RootVisitor& marker) {
    for (Process* vacant : vacant_) {
        vacant->stack.release();
    }
    forEach([&](Process& process) {
        if (process.state == ProcessState::Suspended && !process.hasTies()) {
            unreached_.push_back(&process);
        } else {
            mark(process, roots, marker);
        }
    });
}

bool ProcessTable::markReachableSuspended(Roots& roots, RootVisitor& marker) {
    const std::size_t count = std::erase_if(unreached_, [&](Process* process) {
        if (!Marker::isAlive(process->object)) return false;
        mark(*process, roots, marker);
        return true;
    });
    // One may hold the next, and a pass for each would take quadratic time.
    dynamic_cast<Marker&>(marker).drainShowing([&](Object* object) {
        Process* held = fromObject(object->value());
        if (held != nullptr && held->state == ProcessState::Suspended) mark(*held, roots, marker);
    });
    return count != 0;
}

}  // namespace spyglass
