// What is on its way to one client. Any thread may add to it, and none ever waits for the client.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <string>

#include "runtime/inspect/attach/channel.h"
#include "runtime/io/service_connection.h"

namespace spyglass::attach {

class Outbox final : public Channel {
public:
    explicit Outbox(io::ServiceThread& thread) : thread_(thread) {}

    void send(Kind kind, std::int64_t number = 0, std::string_view text = {});

    /// For where nothing may throw. After a loss, check() has the conversation end with an error.
    void sendOrNoteLoss(Kind kind, std::int64_t number, std::string_view text) override;
    void check() const {
        if (hasLost_) throw std::bad_alloc();
    }

    /// Sends a Done, after as many Parts as the text needs.
    void answer(std::string_view text);

    [[nodiscard]] std::size_t size() const override;

    /// Takes about as much as a socket holds, so that size() follows what the client has read.
    std::string takeSome();

    /// Drops what is waiting, and all that is sent later.
    void close();

private:
    io::ServiceThread& thread_;
    mutable std::mutex mutex_;
    std::deque<std::string> chunks_;  ///< Of whole messages, so that none is copied to add one.
    std::size_t size_ = 0;
    std::atomic<bool> hasLost_ = false;
    bool isClosed_ = false;
};

}  // namespace spyglass::attach
