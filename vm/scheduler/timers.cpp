#include "vm/scheduler/timers.h"

#include <tuple>

namespace spyglass {
namespace {

/// Of two equal deadlines, the one that was set first fires first.
bool firesBefore(const Process& one, const Process& other) {
    return std::tie(one.deadline, one.since) < std::tie(other.deadline, other.since);
}

}  // namespace

void Timers::add(Process& process) {
    heap_.push_back(&process);
    place(process, heap_.size() - 1);
}

void Timers::remove(Process& process) {
    Process& last = *heap_.back();
    heap_.pop_back();
    if (&last != &process) place(last, process.timerIndex);
    process.timerIndex = Process::kNoTimer;
}

/// Moves a hole up or down until the process fits in it.
void Timers::place(Process& process, std::size_t hole) {
    while (hole > 0 && firesBefore(process, *heap_[(hole - 1) / 2])) {
        put(*heap_[(hole - 1) / 2], hole);
        hole = (hole - 1) / 2;
    }
    for (std::size_t child = (2 * hole) + 1; child < heap_.size(); child = (2 * hole) + 1) {
        if (child + 1 < heap_.size() && firesBefore(*heap_[child + 1], *heap_[child])) ++child;
        if (!firesBefore(*heap_[child], process)) break;
        put(*heap_[child], hole);
        hole = child;
    }
    put(process, hole);
}

void Timers::put(Process& process, std::size_t index) {
    heap_[index] = &process;
    process.timerIndex = static_cast<std::uint32_t>(index);
}

}  // namespace spyglass
