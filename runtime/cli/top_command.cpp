#include <fmt/core.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <array>
#include <sstream>

#include "runtime/cli/attach_commands.h"
#include "runtime/cli/command.h"
#include "runtime/cli/interruptions.h"
#include "runtime/cli/shell/screen.h"
#include "runtime/inspect/attach/client.h"

namespace spyglass {
namespace {

constexpr std::int64_t kUsualRows = 20;

/// The whole terminal, with keys that need no Enter, for as long as this lives.
class FullScreen {
public:
    FullScreen() {
        if (termios keys{}; tcgetattr(STDIN_FILENO, &keys) == 0) {
            before_ = keys;
            keys.c_lflag &= ~tcflag_t{ICANON | ECHO};
            tcsetattr(STDIN_FILENO, TCSANOW, &keys);
        }
        printReport("\033[?1049h\033[?25l\033[?7l");  // Another screen, no cursor, no wrapping.
    }
    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;

    ~FullScreen() {
        printReport("\033[?7h\033[?25h\033[?1049l");
        if (before_) tcsetattr(STDIN_FILENO, TCSANOW, &*before_);
    }

    [[nodiscard]] int keyboard() const { return before_ ? STDIN_FILENO : -1; }

    static std::int64_t rowsForProcesses() {
        constexpr std::int64_t kOtherRows = 6;
        winsize size{};
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0) return kUsualRows;
        return std::max(size.ws_row - kOtherRows, std::int64_t{1});
    }

    static int show(const std::string& text) {
        std::string frame = "\033[H";
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) {
            frame += "\033[K" + line + '\n';
        }
        return printReport(frame + "\033[J");
    }

private:
    std::optional<termios> before_;
};

/// Answers false if the user quits before the deadline.
bool waitUntil(Instant deadline, const Interruptions& interruptions, int keyboard) {
    while (Clock::now() < deadline) {
        std::array watched{interruptions.interest(), pollfd{keyboard, POLLIN, 0}};
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        poll(watched.data(), watched.size(), std::max(static_cast<int>(left.count()), 0));
        if (watched[0].revents != 0) return false;
        char key = 0;
        if (watched[1].revents != 0 && (read(keyboard, &key, 1) <= 0 || key == 'q')) return false;
    }
    return true;
}

}  // namespace

int topCommand(const TopOptions& options) try {
    attach::Client client(attach::OsPid{options.pid});
    client.ask(attach::Kind::Rank);

    const Interruptions interruptions{SIGINT, SIGTERM, SIGTSTP};
    std::optional<FullScreen> screen;
    if (isatty(STDOUT_FILENO) != 0 && terminalTakesEscapes()) screen.emplace();
    const Nanoseconds interval = fromSeconds(options.intervalSeconds);
    Instant due = Clock::now();
    Instant end = screen ? Instant::max() : due + interval;
    if (options.seconds) end = due + fromSeconds(*options.seconds);

    int status = 0;
    while (status == 0 && due < end) {
        due = std::min(std::max(due + interval, Clock::now()), end);
        if (!waitUntil(due, interruptions, screen ? screen->keyboard() : -1)) break;
        const std::string frame =
            client.ask(attach::Kind::Rank, screen ? FullScreen::rowsForProcesses() : kUsualRows);
        status = screen ? FullScreen::show(fmt::format("VM {}   q leaves\n{}", options.pid, frame))
                        : printReport(due < end ? frame + '\n' : frame);
    }
    return status;
} catch (const attach::VmHasEnded& ending) {
    fmt::print(stderr, "spyglass: {}\n", ending.what());
    return 0;
}

}  // namespace spyglass
