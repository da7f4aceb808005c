#include "runtime/io/standard_input.h"

#include <fcntl.h>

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

StandardInput::StandardInput(Reactor& reactor) : Channel(reactor, standIn()) {}

ssize_t StandardInput::read(std::span<char> room) {
    if (!isOpen()) return -EBADF;
    if (!isReady(STDIN_FILENO, POLLIN)) return -EAGAIN;
    return countOrError(::read(STDIN_FILENO, room.data(), room.size()));
}

}  // namespace spyglass::io
