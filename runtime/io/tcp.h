#pragma once

#include <array>
#include <memory>
#include <optional>

#include "runtime/io/address.h"
#include "runtime/io/channel.h"

namespace spyglass::io {

/// One end of a TCP connection.
///
/// It waits for input by having Asio read the first few bytes. Asio's plain wait would cost an
/// epoll_ctl each time, and a full-sized buffer would sit in every idle connection. Most requests
/// fit, so one takes three system calls: a read that finds nothing, one that does, and the reply.
class Connection : public Channel {
public:
    Connection(Reactor& reactor, Descriptor socket, const Address& peer)
        : Channel(reactor, std::move(socket)), peer_(peer) {}
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() override;

    /// Starts to connect. The socket becomes writable when that has succeeded or failed.
    static std::unique_ptr<Connection> to(Reactor& reactor, const Address& peer);

    /// 0 once connected, or else a negated error number.
    [[nodiscard]] int connectStatus() const;

    [[nodiscard]] const Address& peer() const { return peer_; }

    /// Whether it holds no byte that has yet to be read or sent, and is not waiting for any.
    [[nodiscard]] bool isAtRest() const {
        return !aheadResult_ && !isWatchingInput() && writeStatus() == 0;
    }

    /// `room` must be larger than what is read ahead.
    ssize_t read(std::span<char> room) override;
    void catchUp() override;
    void finish() override;

protected:
    void askForInput() override;
    ssize_t writeSome(std::string_view bytes) override;
    void sendEnd() override;

private:
    ssize_t readDirectly(std::span<char> room);

    Address peer_;
    std::optional<ssize_t> aheadResult_;  ///< Of a read that no process has taken yet.
    bool isDrained_ = false;              ///< The last read took all that there was.
    std::array<char, 512> ahead_{};
};

/// The kernel deals the connections of a shared port among its listeners, which one user must own.
enum class PortUse : bool { Own, Shared };

/// A listening socket that does not block. Throws std::system_error.
Descriptor listenAt(const Address& address, PortUse use = PortUse::Own);

class Listener final : public Channel {
public:
    Listener(Reactor& reactor, const Address& address, PortUse use);

    /// Null if no connection is waiting.
    std::unique_ptr<Connection> accept();
};

}  // namespace spyglass::io
