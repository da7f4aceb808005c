// Tells what the system can answer from memory, and so on the VM's thread. A network's files, and a
// user's own file systems, may keep any call waiting.
#pragma once

#include <sys/types.h>

#include <string>

namespace spyglass::io {

/// Whether the file is on this machine. Asking may itself wait for the network.
bool isLocal(int descriptor);

/// Whether a path leads, by names that the system remembers, to a local file or to nothing. If so,
/// sets `mode` to the file's, or to 0. It never waits.
bool isAtHand(const std::string& path, bool followsLink, mode_t& mode);

/// For a worker thread: finds out where the path leads, so that isAtHand() knows next time.
void learnAbout(const std::string& path);

}  // namespace spyglass::io
