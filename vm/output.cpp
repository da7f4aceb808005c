#include "vm/output.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace spyglass {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
constexpr auto kLongestDelay = std::chrono::milliseconds(20);

/// Answers 0 or an errno.
int writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            pollfd writable{descriptor, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

}  // namespace

void Output::write(std::string_view bytes) {
    if (Console* console = scheduler_.currentConsole())
        return console->print(Stream::Output, bytes);
    if (buffer_.empty()) watcher_.alarmBy(watcher_.clock().now() + kLongestDelay);
    buffer_.append(bytes);
    if (buffer_.size() >= kBufferBytes) flush();
}

void Output::flushBuffer() {
    if (failure_ == 0) failure_ = emit(STDOUT_FILENO, buffer_);
    buffer_.clear();
}

void Output::writeError(std::string_view bytes) {
    if (Console* console = scheduler_.currentConsole()) return console->print(Stream::Error, bytes);
    flush();
    emit(STDERR_FILENO, bytes);
}

int Output::emit(int descriptor, std::string_view bytes) {
    if (bytes.empty()) return 0;
    if (listener_ != nullptr) listener_->beforeOutput();
    const int error = writeAll(descriptor, bytes);
    if (listener_ != nullptr) listener_->afterOutput(bytes);
    return error;
}

}  // namespace spyglass
