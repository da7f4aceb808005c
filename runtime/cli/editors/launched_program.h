#pragma once

#include <sys/types.h>

#include <array>
#include <functional>

#include "probes/support/descriptor.h"
#include "runtime/cli/editors/wire.h"

namespace spyglass::editors {

/// A VM that an editor has asked for. It is killed, if it still runs, when this is destroyed.
class LaunchedProgram {
public:
    using Printer = std::function<void(std::string_view category, std::string_view text)>;

    /// Throws std::runtime_error if the `launch` request is wrong.
    LaunchedProgram(const Message& request, Printer print);
    LaunchedProgram(const LaunchedProgram&) = delete;
    LaunchedProgram& operator=(const LaunchedProgram&) = delete;
    ~LaunchedProgram();

    [[nodiscard]] pid_t pid() const { return pid_; }
    [[nodiscard]] int descriptorOf(std::size_t stream) const {
        return streams_.at(stream).pipe.number();
    }

    /// Prints what it has written, and answers its exit status if it has ended. It does not wait.
    std::optional<int> look();

private:
    struct Stream {
        std::string_view category;
        io::Descriptor pipe;
        std::string unfinished;  ///< The start of a character.
    };

    bool forward(Stream& stream);

    Printer print_;
    std::array<Stream, 2> streams_{{{"stdout"}, {"stderr"}}};
    pid_t pid_ = 0;
    std::optional<int> status_;
};

}  // namespace spyglass::editors
