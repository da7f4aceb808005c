// What is on its way to one client. Any thread may add to it, and none ever waits for the client.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "probes/support/descriptor.h"
#include "runtime/inspect/attach/protocol.h"

namespace spyglass::attach {

/// Wakes the server's thread.
class Bell {
public:
    Bell();

    [[nodiscard]] int descriptor() const { return event_.number(); }
    void ring() const;
    void silence() const;

private:
    io::Descriptor event_;
};

class Outbox {
public:
    explicit Outbox(std::shared_ptr<const Bell> bell) : bell_(std::move(bell)) {}

    void send(Kind kind, std::int64_t number = 0, std::string_view text = {});

    /// Sends a Done, after as many Parts as the text needs.
    void answer(std::string_view text);

    /// The bytes that the client has yet to take. Whatever can send without end must look first.
    [[nodiscard]] std::size_t size() const;

    /// Writes what the socket takes now. Answers false once the client has gone.
    bool flushTo(int socket);

    /// Forgets all that is sent from now on.
    void close();

private:
    std::shared_ptr<const Bell> bell_;
    mutable std::mutex mutex_;
    std::string bytes_;
    std::size_t written_ = 0;
    bool isClosed_ = false;
};

}  // namespace spyglass::attach
