// A TCP connection under TLS. Once its handshake is over it is a Connection like any other, so
// sockets, streams and the HTTP server know nothing of it.
#pragma once

#include <atomic>

#include "runtime/io/tcp.h"
#include "runtime/modules/crypto/openssl.h"

namespace spyglass::modules {

/// A server's certificate, or the roots that a client trusts. These read files, and throw
/// ModuleError.
using TlsContext = std::shared_ptr<SSL_CTX>;
TlsContext contextForServer(const std::string& certificateFile, const std::string& keyFile);

/// With no file, it trusts SSL_CERT_FILE, or else the system's roots.
TlsContext contextForClient(const std::string& rootsFile);

/// The handshake's arithmetic takes milliseconds, so workers do it, on a descriptor of their own.
class TlsSession {
public:
    enum class Step : std::uint8_t { NeedsInput, NeedsRoom, Done };

    /// With no host, it is the server's end.
    TlsSession(const TlsContext& context, io::Descriptor socket,
               const std::optional<std::string>& host);

    /// Goes as far as it can without waiting. Throws ModuleError.
    Step shakeHands();

    /// Closes the workers' descriptor, unless one is using it.
    void abandon();

    /// From then on only the VM's thread uses it.
    [[nodiscard]] bool isEstablished() const { return isEstablished_; }

    /// Answers a count, 0 at the end, or a negated error number.
    ssize_t read(int socket, std::span<char> room);
    ssize_t write(int socket, std::string_view bytes);
    void sendEnd(int socket);

private:
    static const BIO_METHOD* transport();
    ssize_t outcomeOf(int status, std::size_t count);

    const Ssl& ssl_ = opened<Ssl>();
    Owned<SSL> session_;
    std::mutex handshaking_;
    io::Descriptor forHandshake_;
    int socket_;
    int systemError_ = 0;
    int failure_ = 0;  ///< It may not be used after one.
    std::atomic<bool> isEstablished_ = false;
};

class TlsConnection final : public io::Connection {
public:
    TlsConnection(io::Reactor& reactor, io::Descriptor socket, const io::Address& peer,
                  std::shared_ptr<TlsSession> session)
        : Connection(reactor, std::move(socket), peer), session_(std::move(session)) {}

    [[nodiscard]] const std::shared_ptr<TlsSession>& session() const { return session_; }
    [[nodiscard]] std::size_t heldBytes() const override { return std::size_t{16} << 10; }

    ssize_t read(std::span<char> room) override;
    void catchUp() override {}
    void finish() override;

private:
    void askForInput() override;
    ssize_t writeSome(std::string_view bytes) override;
    void sendEnd() override;

    std::shared_ptr<TlsSession> session_;
};

}  // namespace spyglass::modules
