#include "runtime/io/child.h"

#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "probes/support/signal_mask.h"

namespace spyglass::io {
namespace {

/// The posix_spawn functions answer an error number in place of setting errno.
void require(int error) {
    if (error != 0) refuse(error);
}

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& each : strings) {
        pointers.push_back(const_cast<char*>(each.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// Unlike fork(2), posix_spawn copies no page tables, so it costs the same whatever the heap holds.
class Spawner {
public:
    Spawner() {
        posix_spawn_file_actions_init(&actions_);
        posix_spawnattr_init(&attributes_);
    }
    Spawner(const Spawner&) = delete;
    Spawner& operator=(const Spawner&) = delete;

    ~Spawner() {
        posix_spawn_file_actions_destroy(&actions_);
        posix_spawnattr_destroy(&attributes_);
    }

    pid_t spawn(const Command& command) {
        arrangeFiles(command);
        arrangeSignals(command);
        pid_t pid = 0;
        require(posix_spawn(&pid, command.path.c_str(), &actions_, &attributes_,
                            pointersTo(command.arguments).data(),
                            pointersTo(command.environment).data()));
        return pid;
    }

private:
    void arrangeFiles(const Command& command) {
        int target = 0;
        for (const int source : command.streams) {
            if (source != target)
                require(posix_spawn_file_actions_adddup2(&actions_, source, target));
            ++target;
        }
        require(posix_spawn_file_actions_addclosefrom_np(&actions_, target));
        if (command.folder.empty()) return;
        require(posix_spawn_file_actions_addchdir_np(&actions_, command.folder.c_str()));
    }

    /// A program inherits the mask, and the signals that are ignored, as SIGPIPE is here.
    void arrangeSignals(const Command& command) {
        sigset_t signals = noSignals();
        require(posix_spawnattr_setsigmask(&attributes_, &signals));
        sigaddset(&signals, SIGPIPE);
        require(posix_spawnattr_setsigdefault(&attributes_, &signals));
        const int flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                          (command.hasOwnGroup ? POSIX_SPAWN_SETPGROUP : 0);
        require(posix_spawnattr_setflags(&attributes_, static_cast<short>(flags)));
    }

    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

}  // namespace

std::shared_ptr<Child> Child::start(Reactor& reactor, const Command& command) {
    reactor.poll();  // A VM that is never idle reaps its earlier children here.
    const pid_t pid = Spawner().spawn(command);
    auto child = std::make_shared<Child>(reactor.scheduler(), pid, command.hasOwnGroup);
    try {
        Descriptor pidfd(static_cast<int>(syscall(SYS_pidfd_open, pid, 0)));
        reactor.closeWhenReadable(std::move(pidfd), [child] {
            child->ending();
            child->waiters_.wakeAll();
        });
    } catch (const std::system_error&) {
        if (child->ending()) return child;
        child->signal(SIGKILL);
        waitpid(pid, nullptr, 0);
        throw;
    }
    return child;
}

const std::optional<Ending>& Child::ending() {
    int status = 0;
    const pid_t found = ending_ ? 0 : waitpid(pid_, &status, WNOHANG);
    if (found < 0) {
        ending_ = Ending{};
    } else if (found > 0) {
        ending_ = WIFEXITED(status) ? Ending{.status = WEXITSTATUS(status)}
                                    : Ending{.signal = WTERMSIG(status)};
    }
    return ending_;
}

void Child::signal(int number) const {
    if (!ending_) checked(kill(hasOwnGroup_ ? -pid_ : pid_, number));
}

}  // namespace spyglass::io
