#include "vm/scheduler/outlet.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/uio.h>

#include <climits>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include "probes/support/signal_mask.h"
#include "probes/support/write_all.h"

namespace spyglass {
namespace {

constexpr auto kSlowWrite = std::chrono::milliseconds(1);
constexpr auto kSlowSpell = std::chrono::seconds(10);

/// The thread writes this much at a time, which a pipe that has any room takes whole.
constexpr std::size_t kQueuedPieceBytes = PIPE_BUF;

/// A program that is told twice to end puts another file in the place of a full one. A write that
/// had begun would stay with the old file, so the thread first waits for room, a little at a time.
void awaitRoom(int descriptor) {
    constexpr int kMilliseconds = 100;
    pollfd writable{descriptor, POLLOUT, 0};
    while (poll(&writable, 1, kMilliseconds) == 0 &&
           (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) {
    }
}

}  // namespace

class Outlet::Queue {
public:
    explicit Queue(int descriptor) {
        const io::SignalMask mask(io::allSignals());
        thread = std::jthread([this, descriptor](const std::stop_token& stop) {
            std::unique_lock lock(mutex);
            while (hasChanged.wait(lock, stop, [&] { return !pieces.empty(); })) {
                writeFirst(descriptor, lock);
            }
        });
    }

    void add(std::string_view bytes) {
        std::unique_lock lock(mutex);
        if (byteCount == 0) lastMove = Clock::now();
        byteCount += bytes.size();
        while (!bytes.empty()) {
            const std::string_view piece = bytes.substr(0, kQueuedPieceBytes);
            if (pieces.empty() || pieces.back().size() + piece.size() > kQueuedPieceBytes) {
                pieces.emplace_back();
            }
            pieces.back() += piece;
            bytes.remove_prefix(piece.size());
        }
        lock.unlock();
        hasChanged.notify_all();
    }

    /// The callback wakes the VM, which must not then find the lock taken.
    void tellIfRoom(std::unique_lock<std::mutex>& lock) {
        if (!onRoom || byteCount > mostForRoom) return;
        const std::function<void()> callback = std::exchange(onRoom, nullptr);
        callCount += 1;
        lock.unlock();
        callback();
        lock.lock();
        callCount -= 1;
    }

    std::mutex mutex;
    std::condition_variable_any hasChanged;
    std::deque<std::string> pieces;
    std::atomic<std::size_t> byteCount = 0;  ///< With the piece that is being written.
    std::atomic<int> failure = 0;
    Instant lastMove;
    std::size_t mostForRoom = 0;
    std::function<void()> onRoom;
    int callCount = 0;  ///< Of those that are under way.
    std::jthread thread;

private:
    void writeFirst(int descriptor, std::unique_lock<std::mutex>& lock) {
        const std::string piece = std::move(pieces.front());
        pieces.pop_front();
        lock.unlock();
        awaitRoom(descriptor);
        const int error = tryWriteAll(descriptor, piece);
        lock.lock();
        if (failure == 0) failure = error;
        byteCount -= piece.size();
        lastMove = Clock::now();
        tellIfRoom(lock);
        hasChanged.notify_all();
    }
};

Outlet::Outlet(int descriptor) : descriptor_(descriptor) {}

Outlet::~Outlet() {
    drain();
}

void Outlet::send(std::string_view bytes) {
    if (backlog() == 0) tryFirst(bytes);
    if (bytes.empty()) return;
    try {
        if (queue_ == nullptr) queue_ = std::make_unique<Queue>(descriptor_);
    } catch (const std::system_error&) {
        return writeDirectly(
            bytes);  // With no thread to be had, waiting is better than losing them.
    }
    queue_->add(bytes);
}

/// Leaves in `bytes` those that must wait.
void Outlet::tryFirst(std::string_view& bytes) {
    if (way_ == Way::Unknown) {
        struct stat status{};
        way_ = fstat(descriptor_, &status) != 0 || S_ISREG(status.st_mode) ? Way::File : Way::Try;
    }
    if (way_ == Way::File) {
        const Instant start = Clock::now();
        if (start < slowUntil_) return;
        writeDirectly(std::exchange(bytes, {}));
        if (Clock::now() - start > kSlowWrite) slowUntil_ = Clock::now() + kSlowSpell;
    } else if (way_ == Way::Try) {
        const iovec all{const_cast<char*>(bytes.data()), bytes.size()};
        const ssize_t count = pwritev2(descriptor_, &all, 1, -1, RWF_NOWAIT);
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EPIPE) {
            writeDirectly(std::exchange(bytes, {}));
        } else if (errno != EAGAIN) {
            way_ = Way::Queue;
        }
    }
}

void Outlet::writeDirectly(std::string_view bytes) {
    const int error = tryWriteAll(descriptor_, bytes);
    if (failure_ == 0) failure_ = error;
}

void Outlet::drain() {
    way_ = Way::Unknown;
    if (queue_ == nullptr) return;
    std::unique_lock lock(queue_->mutex);
    queue_->hasChanged.wait(lock, [&] { return queue_->byteCount == 0 && queue_->callCount == 0; });
}

void Outlet::sendNow(std::string_view bytes) {
    drain();
    writeDirectly(bytes);
}

Nanoseconds Outlet::timeStuck() const {
    if (backlog() == 0) return {};
    const std::lock_guard lock(queue_->mutex);
    return Clock::now() - queue_->lastMove;
}

void Outlet::whenBacklogIs(std::size_t most, std::function<void()> callback) {
    if (queue_ == nullptr) return callback();
    std::unique_lock lock(queue_->mutex);
    queue_->mostForRoom = most;
    queue_->onRoom = std::move(callback);
    queue_->tellIfRoom(lock);
}

std::size_t Outlet::queuedBytes() const {
    return queue_->byteCount;
}

int Outlet::lateFailure() const {
    return queue_->failure;
}

}  // namespace spyglass
