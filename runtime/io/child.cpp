#include "runtime/io/child.h"

#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "probes/support/signal_mask.h"
#include "runtime/io/reaper.h"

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

    /// A program inherits the mask, and the signals that are ignored, as these two are here.
    void arrangeSignals(const Command& command) {
        sigset_t signals = noSignals();
        require(posix_spawnattr_setsigmask(&attributes_, &signals));
        sigaddset(&signals, SIGPIPE);
        sigaddset(&signals, SIGXFSZ);
        require(posix_spawnattr_setsigdefault(&attributes_, &signals));
        const int flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                          (command.hasOwnGroup ? POSIX_SPAWN_SETPGROUP : 0);
        require(posix_spawnattr_setflags(&attributes_, static_cast<short>(flags)));
    }

    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

/// Each is stopped before its children are listed, so that it starts no more and reaps none.
void killDescendantsOf(pid_t parent) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    for (fs::directory_iterator thread("/proc/" + std::to_string(parent) + "/task", ignored), end;
         thread != end; thread.increment(ignored)) {
        std::ifstream list(thread->path() / "children");
        const std::vector<pid_t> children(std::istream_iterator<pid_t>(list), {});
        list.close();
        for (const pid_t child : children) {
            kill(child, SIGSTOP);
            killDescendantsOf(child);
            kill(child, SIGKILL);
        }
    }
}

/// In a pid namespace that kept the outer /proc, the numbers there are other programs'.
bool hasOwnProc() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self", ignored) == std::to_string(getpid());
}

}  // namespace

pid_t Child::spawn(const Command& command) {
    const auto held = Reaper::instance().hold();
    const pid_t pid = Spawner().spawn(command);
    Reaper::instance().claim(pid);
    return pid;
}

std::shared_ptr<Child> Child::watch(Reactor& reactor, pid_t pid, bool hasOwnGroup) {
    auto child = std::make_shared<Child>(reactor.scheduler(), pid, hasOwnGroup);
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
    const pid_t found = ending_ ? 0 : Reaper::instance().take(pid_, status);
    if (found < 0) {
        ending_ = Ending{};
    } else if (found > 0) {
        ending_ = WIFEXITED(status) ? Ending{.status = WEXITSTATUS(status)}
                                    : Ending{.signal = WTERMSIG(status)};
    }
    return ending_;
}

void Child::signal(int number) {
    const auto held = Reaper::instance().hold();
    if (!ending()) checked(kill(hasOwnGroup_ ? -pid_ : pid_, number));
}

/// A group outlives its leader, and its number goes to no new program until it is empty.
void Child::killWithDescendants() {
    const auto held = Reaper::instance().hold();
    if (ending()) {
        const bool isNumberReused = kill(pid_, 0) == 0;
        if (hasOwnGroup_ && !isNumberReused) kill(-pid_, SIGKILL);
        return;
    }
    const pid_t target = hasOwnGroup_ ? -pid_ : pid_;
    checked(kill(target, SIGSTOP));
    if (hasOwnProc()) killDescendantsOf(pid_);
    checked(kill(target, SIGKILL));
}

}  // namespace spyglass::io
