// Standard input, read without blocking the VM.
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <optional>
#include <string_view>

#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

/// Answers the bytes that are ready, which are none only at the end, or nil if it is too soon.
std::optional<Value> readWhatIsReady(Heap& heap, Unused /*self*/) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, 0) <= 0) return Value::nil();

    std::array<char, 65536> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count >= 0) {
        return makeByteArray(heap, {buffer.data(), static_cast<std::size_t>(count)}).value();
    }
    if (errno == EINTR || errno == EAGAIN) return Value::nil();
    return std::nullopt;
}

}  // namespace

PrimitiveRows standardInputPrimitives() {
    static constexpr std::array kRows{primitive<readWhatIsReady>("standardInputRead")};
    return kRows;
}

}  // namespace spyglass
