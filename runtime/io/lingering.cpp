#include "runtime/io/lingering.h"

#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <limits>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "probes/support/signal_mask.h"
#include "vm/base/clock.h"

namespace spyglass::io {
namespace {

using namespace std::chrono_literals;

constexpr auto kRound = 5ms;
constexpr auto kQuietTime = 250ms;  ///< A peer that sends nothing for so long has stopped.
constexpr auto kPatience = 30s;     ///< How long to wait for a peer that reads nothing.
constexpr auto kShortPatience = 2s;
constexpr auto kLongestExit = 10s;
constexpr std::size_t kMostSockets = 512;

enum class Input : std::uint8_t { None, Some, Ended };

/// With MSG_TRUNC, TCP copies nothing. The C library's recv() insists on a buffer all the same.
Input discardInput(const Descriptor& socket) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 30;
    const long count = syscall(SYS_recvfrom, socket.number(), nullptr, kMostBytes,
                               MSG_DONTWAIT | MSG_TRUNC, nullptr, nullptr);
    if (count > 0) return Input::Some;
    return count < 0 && errno == EAGAIN ? Input::None : Input::Ended;
}

int queuedBytes(const Descriptor& socket, unsigned long queue) {
    int count = 0;
    return ioctl(socket.number(), queue, &count) == 0 ? count : 0;
}

struct LingeringSocket {
    Descriptor socket;
    Instant lastInput;
    Instant lastProgress = Clock::now();
    int undelivered = std::numeric_limits<int>::max();

    /// A peer that has all the bytes may not read them until it has finished sending.
    bool isFinished(Clock::duration patience) {
        const Instant now = Clock::now();
        const Input input = discardInput(socket);
        if (input == Input::Ended) return true;
        if (input == Input::Some) lastInput = now;
        const int left = queuedBytes(socket, SIOCOUTQ);
        if (left < std::exchange(undelivered, left)) lastProgress = now;
        if (left > 0) return now - lastProgress > patience;
        return now - lastInput > kQuietTime || now - lastProgress > kShortPatience;
    }
};

class LingeringSockets {
public:
    /// It is never destroyed, since a host's own static VM may close sockets even later.
    static LingeringSockets& instance() {
        static LingeringSockets& sockets = *new LingeringSockets;  // NOLINT(*-global-variables)
        return sockets;
    }

    void add(LingeringSocket socket) {
        const std::lock_guard lock(mutex_);
        if (exitBy_ || sockets_.size() == kMostSockets) return;
        shutdown(socket.socket.number(), SHUT_WR);
        sockets_.push_back(std::move(socket));
        hasWork_.notify_one();
    }

private:
    LingeringSockets() {
        const SignalMask forNewThread(allSignals());
        thread_ = std::thread([this] { serve(); });
        std::atexit([] { instance().finish(); });
    }

    void finish() {
        if (getpid() != owner_) return;  // A forked copy has no such thread.
        {
            const std::lock_guard lock(mutex_);
            exitBy_ = Clock::now() + kLongestExit;
        }
        hasWork_.notify_one();
        thread_.join();
    }

    void serve() {
        for (;; std::this_thread::sleep_for(kRound)) {
            std::unique_lock lock(mutex_);
            hasWork_.wait(lock, [&] { return exitBy_ || !sockets_.empty(); });
            const auto patience = exitBy_ ? kShortPatience : kPatience;
            std::erase_if(sockets_, [&](auto& each) { return each.isFinished(patience); });
            if (exitBy_ && (sockets_.empty() || Clock::now() > *exitBy_)) return;
        }
    }

    std::mutex mutex_;
    std::condition_variable hasWork_;
    std::vector<LingeringSocket> sockets_;
    std::optional<Instant> exitBy_;
    std::thread thread_;
    pid_t owner_ = getpid();
};

bool isToBeReset(const Descriptor& socket) {
    linger option{};
    socklen_t size = sizeof option;
    getsockopt(socket.number(), SOL_SOCKET, SO_LINGER, &option, &size);
    return option.l_onoff != 0;
}

}  // namespace

void closeGently(Descriptor socket) {
    if (!socket.isOpen()) return;
    const Input input = discardInput(socket);
    if (input == Input::Ended || (input == Input::None && queuedBytes(socket, SIOCOUTQNSD) == 0)) {
        return;
    }
    if (isToBeReset(socket)) return;
    const auto lastInput = input == Input::Some ? Clock::now() : Instant();
    try {
        LingeringSockets::instance().add({std::move(socket), lastInput});
    } catch (const std::system_error&) {  // NOLINT(*-empty-catch): with no thread, it just closes.
    }
}

}  // namespace spyglass::io
