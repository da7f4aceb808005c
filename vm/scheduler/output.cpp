#include "vm/scheduler/output.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

namespace spyglass {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
constexpr auto kLongestDelay = std::chrono::milliseconds(20);

/// Whether the two lead to one file, and may both be written.
bool errorsGoWithOutput() {
    struct stat output{};
    struct stat errors{};
    const auto isWritable = [](int descriptor) {
        return (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
    };
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 &&
           output.st_dev == errors.st_dev && output.st_ino == errors.st_ino &&
           isWritable(STDOUT_FILENO) && isWritable(STDERR_FILENO);
}

}  // namespace

Output::Output(Watcher& watcher, const Scheduler& scheduler)
    : watcher_(watcher), scheduler_(scheduler), output_(STDOUT_FILENO), error_(STDERR_FILENO) {}

void Output::write(std::string_view bytes) {
    if (Console* console = scheduler_.currentConsole())
        return console->print(Stream::Output, bytes);
    if (buffer_.empty()) watcher_.alarmBy(watcher_.clock().now() + kLongestDelay);
    buffer_.append(bytes);
    if (buffer_.size() >= kBufferBytes) pass();
}

void Output::passBuffer(bool mayWait) {
    if (failure() == 0) emit(output_, buffer_, mayWait);
    buffer_.clear();
}

void Output::flush() {
    passBuffer(/*mayWait=*/true);
    reportDropped(/*mayWait=*/true);
    output_.drain();
    error_.drain();
    errorOutlet_ = nullptr;
}

void Output::writeError(std::string_view bytes) {
    if (Console* console = scheduler_.currentConsole()) return console->print(Stream::Error, bytes);
    const bool mayWait = scheduler_.current() == nullptr;
    passBuffer(mayWait);
    if (!mayWait && errorOutlet().backlog() > kGreatestBacklog) return dropError();
    reportDropped(mayWait);
    emit(errorOutlet(), bytes, mayWait);
}

void Output::reportDropped(bool mayWait) {
    if (droppedCount_ == 0) return;
    emit(errorOutlet(),
         fmt::format("spyglass: messages dropped while standard error was not being read: {}\n",
                     std::exchange(droppedCount_, 0)),
         mayWait);
}

Outlet& Output::errorOutlet() {
    if (errorOutlet_ == nullptr) errorOutlet_ = errorsGoWithOutput() ? &output_ : &error_;
    return *errorOutlet_;
}

/// What goes elsewhere neither ends a line on standard output nor disturbs a prompt there.
void Output::emit(Outlet& outlet, std::string_view bytes, bool mayWait) {
    if (bytes.empty()) return;
    if (listener_ != nullptr &&
        (&outlet == &output_ || isatty(STDOUT_FILENO) + isatty(STDERR_FILENO) == 2)) {
        listener_->beforeOutput();
        outlet.sendNow(bytes);
        listener_->afterOutput(bytes);
    } else if (mayWait || watcher_.clock().isVirtual()) {
        outlet.sendNow(bytes);
    } else {
        outlet.send(bytes);
    }
}

}  // namespace spyglass
