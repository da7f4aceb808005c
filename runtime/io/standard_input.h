#pragma once

#include "runtime/io/channel.h"
#include "runtime/io/workers.h"

namespace spyglass::io {

/// Standard input, which stays in blocking mode, because a shell or a terminal shares that setting.
/// So this reads only what it knows to be there, and waits on a ReadableSet in its place.
/// A file is always said to be ready, so for that it waits until a worker has read ahead.
class StandardInput final : public Channel {
public:
    StandardInput(Reactor& reactor, Workers& workers);

    ssize_t read(std::span<char> room) override;

private:
    void askForInput() override;

    Workers& workers_;
    bool isFile_;
    bool isFetched_ = false;  ///< A worker has just had the system read the file's next bytes.
    std::shared_ptr<bool> life_ = std::make_shared<bool>();
};

}  // namespace spyglass::io
