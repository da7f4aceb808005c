#include "vm/scheduler/output.h"

#include <sys/stat.h>
#include <unistd.h>

#include "probes/support/write_all.h"

namespace spyglass {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
constexpr auto kLongestDelay = std::chrono::milliseconds(20);

/// What goes elsewhere neither ends a line on standard output nor disturbs a prompt there.
bool showsWithOutput(int descriptor) {
    if (descriptor == STDOUT_FILENO || isatty(descriptor) + isatty(STDOUT_FILENO) == 2) return true;
    struct stat output{};
    struct stat other{};
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(descriptor, &other) == 0 &&
           output.st_dev == other.st_dev && output.st_ino == other.st_ino;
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
    if (listener_ == nullptr || !showsWithOutput(descriptor)) return tryWriteAll(descriptor, bytes);
    listener_->beforeOutput();
    const int error = tryWriteAll(descriptor, bytes);
    listener_->afterOutput(bytes);
    return error;
}

}  // namespace spyglass
