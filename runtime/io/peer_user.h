// Asks the kernel which user is at the other end of a socket.
#pragma once

#include <sys/types.h>

#include <optional>

namespace spyglass::io {

/// For a Unix socket, or a TCP connection within this machine. Nothing if the kernel cannot name
/// the user, as when this user namespace has no id for them.
std::optional<uid_t> peerUserOf(int socket);

}  // namespace spyglass::io
