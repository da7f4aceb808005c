#include "runtime/io/pipe.h"

#include <fcntl.h>

#include <array>

namespace spyglass::io {

Pipe::Pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK));
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
}

void makeBlocking(int descriptor) {
    checked(fcntl(descriptor, F_SETFL, checked(fcntl(descriptor, F_GETFL)) & ~O_NONBLOCK));
}

}  // namespace spyglass::io
