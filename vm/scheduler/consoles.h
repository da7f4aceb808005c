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
    [[nodiscard]] bool isEmpty() const { return entries_.empty(); }

    void add(Process& process, std::shared_ptr<Console> console) {
        entries_.push_back({&process, std::move(console)});
    }

    [[nodiscard]] Console* of(const Process* process) const {
        const auto entry = std::ranges::find(entries_, process, &Entry::process);
        return entry == entries_.end() ? nullptr : entry->console.get();
    }

    /// One of their processes that is ready, each in its turn, or null.
    Process* nextReady() {
        const auto entry = std::ranges::find_if(
            entries_, [](const Entry& each) { return each.process->state == ProcessState::Ready; });
        if (entry == entries_.end()) return nullptr;
        std::rotate(entry, entry + 1, entries_.end());
        return entries_.back().process;
    }

    void noteExit(const Process& process) {
        if (Console* console = of(&process)) console->noteExit(process);
        std::erase_if(entries_, [&](const Entry& each) { return each.process == &process; });
    }

private:
    struct Entry {
        Process* process;
        std::shared_ptr<Console> console;
    };

    std::vector<Entry> entries_;
};

}  // namespace spyglass
