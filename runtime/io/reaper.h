// The statuses of child programs. As pid 1, as in a container, the program also inherits every
// orphan. The system cannot wait for all children but some, so a thread then takes every status,
// and keeps those that a VM has yet to ask for.
#pragma once

#include <sys/types.h>

#include <map>
#include <mutex>
#include <optional>

namespace spyglass::io {

class Reaper {
public:
    static Reaper& instance();

    /// Starts that thread. It must be the program's first, so that all others block SIGCHLD too.
    void reapOrphans();

    /// No child is reaped by another thread while this is held, so its pid stays its own.
    [[nodiscard]] std::unique_lock<std::recursive_mutex> hold() {
        return isReaping_ ? std::unique_lock(mutex_) : std::unique_lock<std::recursive_mutex>();
    }

    /// Keeps a child's status for take(). The caller must have hold() from before the child starts.
    void claim(pid_t child);

    /// As waitpid(2) with WNOHANG.
    pid_t take(pid_t child, int& status);

private:
    void reapAll();

    std::recursive_mutex mutex_;
    bool isReaping_ = false;
    std::map<pid_t, std::optional<int>> statuses_;
};

}  // namespace spyglass::io
