#include "vm/scheduler/timers.h"

namespace spyglass {
namespace {

/// Of two equal deadlines, the one that was set first fires first.
bool firesBefore(const Timers::Timer& one, const Timers::Timer& other) {
    if (one.deadline != other.deadline) return one.deadline < other.deadline;
    return one.process->since < other.process->since;
}

}  // namespace

void Timers::add(Process& process, Instant deadline) {
    heap_.push_back({deadline, &process});
    place(heap_.back(), heap_.size() - 1);
}

[[gnu::noinline]] void Timers::remove(Process& process) {
    const Timer last = heap_.back();
    heap_.pop_back();
    if (last.process != &process) place(last, process.timerIndex);
    process.timerIndex = Process::kNoTimer;
}

/// Moves a hole up or down until the timer fits in it.
void Timers::place(Timer timer, std::size_t hole) {
    while (hole > 0 && firesBefore(timer, heap_[(hole - 1) / 2])) {
        put(heap_[(hole - 1) / 2], hole);
        hole = (hole - 1) / 2;
    }
    for (std::size_t child = (2 * hole) + 1; child < heap_.size(); child = (2 * hole) + 1) {
        if (child + 1 < heap_.size() && firesBefore(heap_[child + 1], heap_[child])) ++child;
        if (!firesBefore(heap_[child], timer)) break;
        put(heap_[child], hole);
        hole = child;
    }
    put(timer, hole);
}

void Timers::put(Timer timer, std::size_t index) {
    heap_[index] = timer;
    timer.process->timerIndex = static_cast<std::uint32_t>(index);
}

}  // namespace spyglass
