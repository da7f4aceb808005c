// Child programs. Each is watched through a pidfd: a handler for SIGCHLD would belong to the whole
// program, which may hold a second VM, or children of its own.
#pragma once

#include <sys/types.h>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/io/reactor.h"
#include "runtime/io/waiters.h"

namespace spyglass::io {

struct Command {
    std::string path;
    std::vector<std::string> arguments;    ///< The first is the program's name.
    std::vector<std::string> environment;  ///< Each is NAME=value.
    std::string folder;                    ///< Empty for our own.

    /// What becomes its standard input, output and error. They are put in place in that order.
    std::array<int, 3> streams{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
    bool hasOwnGroup = false;
};

/// How a program ended. It has neither if its status was lost to a host that ignores SIGCHLD.
struct Ending {
    std::optional<int> status;
    std::optional<int> signal;
};

class Child {
public:
    Child(Scheduler& scheduler, pid_t pid, bool hasOwnGroup)
        : waiters_(scheduler), pid_(pid), hasOwnGroup_(hasOwnGroup) {}

    /// For a worker thread, since it waits until the program has been read from the disk.
    static pid_t spawn(const Command& command);

    /// The reactor keeps the child until it has ended, so a forgotten one leaves no zombie.
    static std::shared_ptr<Child> watch(Reactor& reactor, pid_t pid, bool hasOwnGroup);

    [[nodiscard]] pid_t pid() const { return pid_; }

    /// Empty while it runs.
    const std::optional<Ending>& ending();

    void awaitEnd(std::optional<Instant> deadline) {
        waiters_.addCurrent({"program", -1}, deadline);
    }

    /// Does nothing once it has been reaped, since its pid may then be another's.
    void signal(int number);

    /// Kills it, whatever descends from it, and the rest of its group if it has its own.
    void killWithDescendants();

private:
    Waiters waiters_;
    pid_t pid_;
    bool hasOwnGroup_;
    std::optional<Ending> ending_;
};

}  // namespace spyglass::io
