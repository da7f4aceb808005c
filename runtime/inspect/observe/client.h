// The server's end of a connection, which carries one request and its reply. Every method blocks,
// and none for longer than its limit.
#pragma once

#include <optional>
#include <string_view>

#include "probes/support/descriptor.h"
#include "runtime/inspect/observe/reply.h"
#include "runtime/io/http_parser.h"
#include "vm/base/clock.h"

namespace spyglass::observe {

class Client {
public:
    /// The descriptor `ending` becomes readable, for good, when the VM has ended.
    Client(io::Descriptor socket, int ending) : socket_(std::move(socket)), ending_(ending) {}

    /// Nothing if the client has left or has been refused, or if the VM has ended.
    std::optional<HttpHead> readRequest();

    /// Waits until then, or until the client leaves or the VM ends.
    void keepWaitingUntil(Instant deadline) const;

    [[nodiscard]] bool hasLeft() const;

    void send(const Reply& reply) const;

private:
    /// False if the deadline or the end of the VM comes first.
    [[nodiscard]] bool await(short events, Instant deadline) const;
    [[nodiscard]] bool write(std::string_view bytes, Instant deadline) const;
    void linger() const;

    io::Descriptor socket_;
    int ending_;
    bool wantsBody_ = true;
};

}  // namespace spyglass::observe
