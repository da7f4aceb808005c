#include "runtime/io/standard_input.h"

#include <fcntl.h>
#include <sys/uio.h>

#include <array>

#include "probes/support/file_attributes.h"

namespace spyglass::io {
namespace {

/// If the program started without standard input, something of our own has taken its number.
Descriptor standIn() {
    if ((checked(fcntl(STDIN_FILENO, F_GETFD)) & FD_CLOEXEC) != 0) refuse(EBADF);
    if ((fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_WRONLY) refuse(EBADF);
    ReadableSet set;
    const bool needsNoWaiting = !set.add(STDIN_FILENO);
    if (needsNoWaiting && errno != EPERM) refuse();
    return std::move(set.descriptor());
}

}  // namespace

StandardInput::StandardInput(Reactor& reactor, Workers& workers)
    : Channel(reactor, standIn()),
      workers_(workers),
      isFile_(S_ISREG(statusOf(STDIN_FILENO).st_mode)) {}

ssize_t StandardInput::read(std::span<char> room) {
    if (!isOpen()) return -EBADF;
    if (isFile_ && !std::exchange(isFetched_, false)) {
        const iovec all{room.data(), room.size()};
        const ssize_t count = preadv2(STDIN_FILENO, &all, 1, -1, RWF_NOWAIT);
        if (count > 0) return count;
        if (count < 0) return -EAGAIN;
    }
    if (!isReady(STDIN_FILENO, POLLIN)) return -EAGAIN;
    return countOrError(::read(STDIN_FILENO, room.data(), room.size()));
}

void StandardInput::askForInput() {
    if (!isFile_) return Channel::askForInput();
    const auto readAhead = [](const std::stop_token& /*stop*/) {
        std::array<char, std::size_t{64} << 10> room;
        [[maybe_unused]] const ssize_t count =
            pread(STDIN_FILENO, room.data(), room.size(), lseek(STDIN_FILENO, 0, SEEK_CUR));
    };
    workers_.start(WorkKind::Reads, readAhead, [this, life = std::weak_ptr(life_)] {
        if (life.expired()) return;
        isFetched_ = true;
        noteInput();
    });
}

}  // namespace spyglass::io
