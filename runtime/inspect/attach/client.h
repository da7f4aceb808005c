// A command's connection to a running VM. Everything here throws AttachError.
#pragma once

#include <chrono>

#include "runtime/inspect/attach/endpoint.h"
#include "runtime/inspect/attach/protocol.h"

namespace spyglass::attach {

class Client {
public:
    static constexpr std::chrono::seconds kTimeout{10};

    explicit Client(OsPid vm);

    [[nodiscard]] OsPid vm() const { return vm_; }
    [[nodiscard]] int descriptor() const { return socket_.number(); }

    /// Whether the VM has the same table of events as this program.
    [[nodiscard]] bool sharesEvents() const { return sharesEvents_; }

    /// For a request that may take the VM longer than most.
    void setTimeout(std::chrono::seconds timeout) { timeout_ = timeout; }

    /// Does nothing if the VM has gone, which the next take() will tell.
    void send(Kind kind, std::int64_t number = 0, std::string_view text = {});

    /// Reads what has come, without waiting.
    void receive();

    /// The next message that has been received. If the VM has closed the connection with no
    /// Goodbye, that is a Goodbye with the number 1.
    std::optional<Message> take();

    /// Waits for the next message, though not past the timeout.
    Message await();

    /// Sends a request, and answers the text of its Parts and its Done.
    std::string ask(Kind kind, std::int64_t number = 0, std::string_view text = {});

    [[noreturn]] void fail(std::string_view what) const;
    [[noreturn]] void failForTimeout() const;

private:
    OsPid vm_;
    io::Descriptor socket_;
    Inbox inbox_;
    std::chrono::seconds timeout_ = kTimeout;
    bool isOpen_ = true;
    bool sharesEvents_ = false;
};

/// Thrown by ask(), if the VM ends instead of answering.
class VmHasEnded : public AttachError {
public:
    using AttachError::AttachError;
};

}  // namespace spyglass::attach
