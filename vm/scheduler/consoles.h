// A process that works for someone outside the program, such as an attached shell, has a console.
// What it prints goes there, and it gets turns on the processor whatever else is running.
#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

enum class Stream : bool { Output, Error };

class Console {
public:
    Console() = default;
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    virtual ~Console() = default;

    /// This must never wait.
    virtual void print(Stream stream, std::string_view bytes) = 0;

    /// Its process has ended, and is about to be freed.
    virtual void noteExit(const Process& process) = 0;
};

class Consoles {
public:
    [[nodiscard]] bool isEmpty() const { return seats_.empty(); }

    void add(Process& process, std::shared_ptr<Console> console) {
        seats_.push_back({&process, std::move(console)});
    }

    [[nodiscard]] Console* of(const Process* process) const {
        const auto seat = std::ranges::find(seats_, process, &Seat::process);
        return seat == seats_.end() ? nullptr : seat->console.get();
    }

    /// One of their processes that is ready, each in its turn, or null.
    Process* nextReady() {
        const auto seat = std::ranges::find_if(
            seats_, [](const Seat& each) { return each.process->state == ProcessState::Ready; });
        if (seat == seats_.end()) return nullptr;
        std::rotate(seat, seat + 1, seats_.end());
        return seats_.back().process;
    }

    void noteExit(const Process& process) {
        if (Console* console = of(&process)) console->noteExit(process);
        std::erase_if(seats_, [&](const Seat& each) { return each.process == &process; });
    }

private:
    struct Seat {
        Process* process;
        std::shared_ptr<Console> console;
    };

    std::vector<Seat> seats_;
};

}  // namespace spyglass
