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
    const Timer timer{deadline, &process};
    Level& level = levelOf(process.priority);
    if (level.size == level.near.size() && level.size < Level::kMostNear) {
        level.near.emplace_back();
    } else if (level.size >= Level::kMostNear) {
        level.far.emplace_back();
    }
    level.place(timer, level.size++);
    consider(timer);
}

[[gnu::noinline]] Instant Timers::remove(Process& process) {
    Level& level = levelOf(process.priority);
    const Instant deadline = level[process.timerIndex].deadline;
    const Timer last = level[--level.size];
    if (level.size >= Level::kMostNear) level.far.pop_back();
    if (last.process != &process) level.place(last, process.timerIndex);
    process.timerIndex = Process::kNoTimer;
    if (earliest_.process == &process) {
        earliest_ = {};
        for (const auto& each : levels_) {
            if (each->size > 0) consider(each->near.front());
        }
    }
    return deadline;
}

const Timers::Timer* Timers::mostUrgentAt(Instant now) const {
    if (earliest_.process == nullptr || earliest_.deadline > now) return nullptr;
    for (const auto& each : levels_) {
        if (each->size > 0 && each->near.front().deadline <= now) return &each->near.front();
    }
    return nullptr;
}

[[gnu::always_inline]] inline Timers::Level& Timers::levelOf(Priority priority) {
    auto place = levels_.begin();
    while (place != levels_.end() && (*place)->priority > priority) {
        ++place;
    }
    if (place == levels_.end() || (*place)->priority != priority) [[unlikely]] {
        place = levels_.insert(place, std::make_unique<Level>());
        (*place)->priority = priority;
    }
    return **place;
}

void Timers::consider(const Timer& timer) {
    if (earliest_.process == nullptr || firesBefore(timer, earliest_)) earliest_ = timer;
}

/// Moves a hole up or down until the timer fits in it.
void Timers::Level::place(Timer timer, std::size_t hole) {
    Level& level = *this;
    const auto fillHoleWith = [&](const Timer& filling) {
        level[hole] = filling;
        filling.process->timerIndex = static_cast<std::uint32_t>(hole);
    };
    while (hole > 0 && firesBefore(timer, level[(hole - 1) / 2])) {
        fillHoleWith(level[(hole - 1) / 2]);
        hole = (hole - 1) / 2;
    }
    for (std::size_t child = (2 * hole) + 1; child < size; child = (2 * hole) + 1) {
        if (child + 1 < size && firesBefore(level[child + 1], level[child])) ++child;
        if (!firesBefore(level[child], timer)) break;
        fillHoleWith(level[child]);
        hole = child;
    }
    fillHoleWith(timer);
}

}  // namespace spyglass
