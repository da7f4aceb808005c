#include "probes/support/write_all.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace spyglass {

int tryWriteAll(int descriptor, std::string_view bytes) {
    return tryWriteRest(descriptor, bytes);
}

int tryWriteRest(int descriptor, std::string_view& bytes) {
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

}  // namespace spyglass
