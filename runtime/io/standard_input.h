#pragma once

#include "runtime/io/channel.h"

namespace spyglass::io {

/// Standard input, which stays in blocking mode, because a shell or a terminal shares that setting.
/// So this reads only what it knows to be there, and waits on a ReadableSet in its place.
class StandardInput final : public Channel {
public:
    explicit StandardInput(Reactor& reactor);

    ssize_t read(std::span<char> room) override;
};

}  // namespace spyglass::io
