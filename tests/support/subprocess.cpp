#include "tests/support/subprocess.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ostream>
#include <system_error>
#include <thread>

namespace spyglass::test {
namespace {

constexpr int kPollMilliseconds = 50;

struct Pipe {
    int readEnd;
    int writeEnd;
};

Pipe openPipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    }
    return {ends[0], ends[1]};
}

void closeEnd(int& descriptor) {
    if (descriptor >= 0) close(descriptor);
    descriptor = -1;
}

void readSome(int& descriptor, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count > 0) {
        text.append(buffer.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || errno != EINTR) {
        closeEnd(descriptor);
    }
}

std::vector<char*> nullTerminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& string : strings) {
        pointers.push_back(string.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentWith(const std::vector<std::string>& settings) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        entries.emplace_back(*entry);
    }
    for (const std::string& setting : settings) {
        const std::string name = setting.substr(0, setting.find('=') + 1);
        std::erase_if(entries, [&](const std::string& entry) { return entry.starts_with(name); });
        entries.push_back(setting);
    }
    return entries;
}

/// Answers 0 or an errno. The child gets default signal handling, whatever the test inherited.
int spawn(pid_t& pid, std::vector<std::string>& command, const RunOptions& options,
          const std::array<int, 3>& streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; const int stream : streams) {
        posix_spawn_file_actions_adddup2(&actions, stream, target++);
    }
    if (!options.directory.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, options.directory.c_str());
    }

    sigset_t allSignals;
    sigfillset(&allSignals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &allSignals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    std::vector<std::string> environment = environmentWith(options.environment);
    const int error =
        posix_spawnp(&pid, command.front().c_str(), &actions, &attributes,
                     nullTerminated(command).data(), nullTerminated(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "exit status " << outcome.status << (outcome.timedOut ? ", timed out" : "")
                  << "\nstandard output:\n"
                  << outcome.out << "\nstandard error:\n"
                  << outcome.err;
}

Subprocess::Subprocess(std::vector<std::string> command, const RunOptions& options)
    : unsent_(options.input), deadline_(std::chrono::steady_clock::now() + options.timeout) {
    // A program that does not read its input must not take the test down with it.
    std::signal(SIGPIPE, SIG_IGN);
    const Pipe in = openPipe();
    const Pipe out = openPipe();
    const Pipe err = openPipe();
    const int error = spawn(pid_, command, options, {in.readEnd, out.writeEnd, err.writeEnd});
    for (const int childsEnd : {in.readEnd, out.writeEnd, err.writeEnd}) {
        close(childsEnd);
    }
    if (error != 0) {
        for (const int ourEnd : {in.writeEnd, out.readEnd, err.readEnd}) {
            close(ourEnd);
        }
        throw std::system_error(error, std::generic_category(), "cannot run " + command.front());
    }
    in_ = in.writeEnd;
    out_ = out.readEnd;
    err_ = err.readEnd;
    fcntl(in_, F_SETFL, O_NONBLOCK);
    isRunning_ = true;
}

Subprocess::~Subprocess() {
    signal(SIGKILL);
    reap(0);
    closeEnd(in_);
    closeEnd(out_);
    closeEnd(err_);
}

void Subprocess::signal(int number) const {
    if (isRunning_) kill(pid_, number);
}

bool Subprocess::waitFor(std::string_view text) {
    const auto hasAppeared = [&] {
        return outcome_.out.find(text) != std::string::npos ||
               outcome_.err.find(text) != std::string::npos;
    };
    pumpUntil(hasAppeared);
    return hasAppeared();
}

bool Subprocess::waitForAnother(std::string_view text) {
    const auto hasAppeared = [&, start = outcome_.out.size()] {
        return outcome_.out.find(text, start) != std::string::npos;
    };
    pumpUntil(hasAppeared);
    return hasAppeared();
}

Outcome Subprocess::finish() {
    pumpUntil([&] { return unsent_.empty(); });
    closeEnd(in_);
    pumpUntil([] { return false; });
    while (!reap(WNOHANG) && hasTime()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (isRunning_) {
        outcome_.timedOut = true;
        signal(SIGKILL);
        reap(0);
    }
    return outcome_;
}

void Subprocess::pumpUntil(const std::function<bool()>& isDone) {
    while (!isDone() && (out_ >= 0 || err_ >= 0) && hasTime()) {
        std::array watched{pollfd{out_, POLLIN, 0}, pollfd{err_, POLLIN, 0},
                           pollfd{unsent_.empty() ? -1 : in_, POLLOUT, 0}};
        if (poll(watched.data(), watched.size(), kPollMilliseconds) <= 0) continue;
        if (watched[0].revents != 0) readSome(out_, outcome_.out);
        if (watched[1].revents != 0) readSome(err_, outcome_.err);
        if (watched[2].revents != 0) writeSome();
    }
}

void Subprocess::writeSome() {
    const ssize_t count = write(in_, unsent_.data(), unsent_.size());
    if (count >= 0) {
        unsent_.erase(0, static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
        unsent_.clear();
    }
}

/// Answers whether the program has ended.
bool Subprocess::reap(int flags) {
    int status = 0;
    if (isRunning_ && waitpid(pid_, &status, flags) == pid_) {
        isRunning_ = false;
        outcome_.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
    return !isRunning_;
}

Outcome run(std::vector<std::string> command, const RunOptions& options) {
    return Subprocess(std::move(command), options).finish();
}

}  // namespace spyglass::test
