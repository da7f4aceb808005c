#include "tests/unit/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <iterator>
#include <system_error>
#include <utility>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

/// It only ends a hang: no test depends on the machine's speed.
constexpr int kPatienceMilliseconds = 60'000;

}  // namespace

Terminal::Terminal(const std::filesystem::path& home, std::string_view redirection) {
    const std::string command = "exec \"$0\" " + std::string(redirection);
    const std::string program = spyglassProgram();
    const std::string homeEntry = "HOME=" + home.string();
    const std::array<const char*, 4> environment{homeEntry.c_str(), "TERM=xterm", "LC_ALL=C",
                                                 nullptr};
    const winsize size{.ws_row = 50, .ws_col = 200};
    pid_ = forkpty(&master_, nullptr, nullptr, &size);
    if (pid_ < 0) throw std::system_error(errno, std::generic_category(), "forkpty");
    if (pid_ == 0) {
        if (chdir(home.c_str()) == 0) {
            execle("/bin/sh", "sh", "-c", command.c_str(), program.c_str(), nullptr,
                   environment.data());
        }
        _exit(127);
    }
    fcntl(master_, F_SETFL, O_NONBLOCK);
}

Terminal::~Terminal() {
    if (pid_ > 0) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
    close(master_);
}

void Terminal::type(std::string_view keys) {
    while (!keys.empty()) {
        // The echo of a long paste has to be taken, or the shell would stop reading.
        pollfd terminal{.fd = master_, .events = POLLIN | POLLOUT};
        ASSERT_GT(poll(&terminal, 1, kPatienceMilliseconds), 0);
        const ssize_t count = write(master_, keys.data(), keys.size());
        if (count > 0) {
            keys.remove_prefix(static_cast<std::size_t>(count));
        } else if (terminal.revents != POLLOUT) {
            ASSERT_TRUE(readSome());
        }
    }
}

testing::AssertionResult Terminal::shows(std::string_view text) {
    while (unseen_.find(text) == std::string::npos) {
        if (!readSome()) {
            return testing::AssertionFailure() << "No \"" << text << "\" in:\n" << unseen_;
        }
    }
    passedOver_ = unseen_.substr(0, unseen_.find(text));
    unseen_.erase(0, passedOver_.size() + text.size());
    return testing::AssertionSuccess();
}

int Terminal::exitStatus() {
    errno = 0;
    while (readSome()) {
    }
    if (errno != EIO) return -1;  // It is still there, and silent.
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Terminal::readSome() {
    pollfd terminal{.fd = master_, .events = POLLIN};
    if (poll(&terminal, 1, kPatienceMilliseconds) <= 0) return false;
    std::array<char, 4096> buffer{};
    const ssize_t count = read(master_, buffer.data(), buffer.size());
    if (count <= 0) return false;
    std::remove_copy(buffer.begin(), buffer.begin() + count, std::back_inserter(unseen_), '\r');
    return true;
}

}  // namespace spyglass::test
