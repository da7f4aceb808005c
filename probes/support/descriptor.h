#pragma once

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace spyglass::io {

/// Throws std::system_error. Whatever opens something throws, and whatever moves bytes answers a
/// negated error number, since EAGAIN is too common for an exception.
[[noreturn]] inline void refuse(int error = errno) {
    throw std::system_error(error, std::generic_category());
}

/// Passes on the result of a system call, unless that is a failure.
inline int checked(int result) {
    if (result < 0) refuse();
    return result;
}

/// Whether the descriptor has one of poll(2)'s events, or has failed, right now.
inline bool isReady(int descriptor, short events) {
    pollfd watched{descriptor, events, 0};
    return poll(&watched, 1, 0) > 0;
}

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;

    /// Takes the result of the call that opens it, and throws if that failed.
    explicit Descriptor(int result) : number_(checked(result)) {}

    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}

    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    ~Descriptor() {
        if (isOpen()) close(number_);
    }

    [[nodiscard]] bool isOpen() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_ = -1;
};

}  // namespace spyglass::io
