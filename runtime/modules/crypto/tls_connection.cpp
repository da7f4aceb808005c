#include "runtime/modules/crypto/tls_connection.h"

#include <fmt/core.h>

namespace spyglass::modules {
namespace {

TlsContext newContext() {
    const auto& ssl = opened<Ssl>();
    TlsContext context = own(ssl.SSL_CTX_new(ssl.TLS_method()), ssl.SSL_CTX_free);
    ssl.SSL_CTX_ctrl(context.get(), SSL_CTRL_SET_MIN_PROTO_VERSION, TLS1_2_VERSION, nullptr);
    ssl.SSL_CTX_ctrl(context.get(), SSL_CTRL_SET_READ_AHEAD, 1, nullptr);
    ssl.SSL_CTX_ctrl(context.get(), SSL_CTRL_MODE,
                     SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER |
                         SSL_MODE_RELEASE_BUFFERS,
                     nullptr);
    ssl.SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION);
    return context;
}

void requireOf(int status, std::string_view what, const std::string& file) {
    if (status == 1) return;
    throw ModuleError(ModuleError::Kind::Tls, fmt::format("Cannot use the {} {}: {}", what, file,
                                                          opened<Crypto>().takeReason()));
}

}  // namespace

TlsContext contextForServer(const std::string& certificateFile, const std::string& keyFile) {
    const auto& ssl = opened<Ssl>();
    TlsContext context = newContext();
    // Otherwise an encrypted key would make it ask the terminal.
    ssl.SSL_CTX_set_default_passwd_cb(context.get(), [](char*, int, int, void*) { return -1; });
    requireOf(ssl.SSL_CTX_use_certificate_chain_file(context.get(), certificateFile.c_str()),
              "PEM certificate", certificateFile);
    requireOf(ssl.SSL_CTX_use_PrivateKey_file(context.get(), keyFile.c_str(), SSL_FILETYPE_PEM),
              "PEM key", keyFile);
    requireOf(ssl.SSL_CTX_check_private_key(context.get()), "PEM key", keyFile);
    return context;
}

TlsContext contextForClient(const std::string& rootsFile) {
    const auto& ssl = opened<Ssl>();
    TlsContext context = newContext();
    ssl.SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
    requireOf(rootsFile.empty() ? ssl.SSL_CTX_set_default_verify_paths(context.get())
                                : ssl.SSL_CTX_load_verify_file(context.get(), rootsFile.c_str()),
              "roots", rootsFile);
    return context;
}

/// OpenSSL's own would raise SIGPIPE, which a program that embeds the VM may not ignore.
const BIO_METHOD* TlsSession::transport() {
    static constexpr auto kMove = [](BIO* bio, int direction, const auto& call) {
        const auto& crypto = opened<Crypto>();
        auto& session = *static_cast<TlsSession*>(crypto.BIO_get_data(bio));
        crypto.BIO_clear_flags(bio, BIO_FLAGS_RWS | BIO_FLAGS_SHOULD_RETRY);
        const ssize_t count = call(session.socket_);
        session.systemError_ = count < 0 ? errno : 0;
        if (session.systemError_ == EAGAIN)
            crypto.BIO_set_flags(bio, direction | BIO_FLAGS_SHOULD_RETRY);
        return static_cast<int>(count);
    };
    static const BIO_METHOD* const kMethod = [] {
        const auto& crypto = opened<Crypto>();
        BIO_METHOD* method = crypto.BIO_meth_new(BIO_TYPE_SOURCE_SINK, "socket");
        if (method == nullptr) throw std::bad_alloc();
        crypto.BIO_meth_set_read(method, [](BIO* bio, char* room, int size) {
            return kMove(bio, BIO_FLAGS_READ, [&](int socket) {
                return recv(socket, room, static_cast<std::size_t>(size), 0);
            });
        });
        crypto.BIO_meth_set_write(method, [](BIO* bio, const char* bytes, int size) {
            return kMove(bio, BIO_FLAGS_WRITE, [&](int socket) {
                return send(socket, bytes, static_cast<std::size_t>(size), MSG_NOSIGNAL);
            });
        });
        crypto.BIO_meth_set_ctrl(method, [](BIO*, int command, long, void*) {
            return command == BIO_CTRL_FLUSH ? 1L : 0L;
        });
        return method;
    }();
    return kMethod;
}

TlsSession::TlsSession(const TlsContext& context, io::Descriptor socket,
                       const std::optional<std::string>& host)
    : session_(own(ssl_.SSL_new(context.get()), ssl_.SSL_free)),
      forHandshake_(std::move(socket)),
      socket_(forHandshake_.number()) {
    SSL* session = session_.get();
    BIO* bio = ssl_.crypto.BIO_new(transport());
    if (bio == nullptr) throw std::bad_alloc();
    ssl_.crypto.BIO_set_data(bio, this);
    ssl_.crypto.BIO_set_init(bio, 1);
    ssl_.SSL_set_bio(session, bio, bio);
    if (!host) {
        ssl_.SSL_set_accept_state(session);
        return;
    }
    ssl_.SSL_set_connect_state(session);
    if (ssl_.crypto.X509_VERIFY_PARAM_set1_ip_asc(ssl_.SSL_get0_param(session), host->c_str()) == 1)
        return;
    ssl_.SSL_set_hostflags(session, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    std::string name = *host;
    // To OpenSSL, no name means that none is checked, and one that starts with a dot fits any below
    // it.
    if (name.empty() || name.starts_with('.') || ssl_.SSL_set1_host(session, name.c_str()) != 1 ||
        ssl_.SSL_ctrl(session, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                      name.data()) != 1) {
        throw ModuleError(ModuleError::Kind::Tls, fmt::format("'{}' is no name of a host", name));
    }
}

TlsSession::Step TlsSession::shakeHands() {
    const std::lock_guard lock(handshaking_);
    if (isEstablished_) return Step::Done;
    if (!forHandshake_.isOpen())
        throw ModuleError(ModuleError::Kind::Tls, "The TLS handshake has failed");
    ssl_.crypto.ERR_clear_error();
    const int outcome = ssl_.SSL_get_error(session_.get(), ssl_.SSL_do_handshake(session_.get()));
    if (outcome == SSL_ERROR_WANT_READ) return Step::NeedsInput;
    if (outcome == SSL_ERROR_WANT_WRITE) return Step::NeedsRoom;
    forHandshake_ = {};
    if (outcome == SSL_ERROR_NONE) {
        isEstablished_ = true;
        return Step::Done;
    }
    const std::string reason = ssl_.crypto.takeReason();
    if (const long verdict = ssl_.SSL_get_verify_result(session_.get()); verdict != X509_V_OK) {
        throw ModuleError(ModuleError::Kind::Certificate,
                          fmt::format("The certificate is refused: {}",
                                      ssl_.crypto.X509_verify_cert_error_string(verdict)));
    }
    throw ModuleError(ModuleError::Kind::Tls, "The TLS handshake failed: " + reason);
}

void TlsSession::abandon() {
    if (const std::unique_lock lock(handshaking_, std::try_to_lock); lock) forHandshake_ = {};
}

/// An end that TLS has not announced may be an attacker's, and so counts as a reset.
ssize_t TlsSession::outcomeOf(int status, std::size_t count) {
    if (status == 1) return static_cast<ssize_t>(count);
    const int outcome = ssl_.SSL_get_error(session_.get(), status);
    ssl_.crypto.ERR_clear_error();
    if (outcome == SSL_ERROR_WANT_READ || outcome == SSL_ERROR_WANT_WRITE) return -EAGAIN;
    if (outcome == SSL_ERROR_ZERO_RETURN && systemError_ == 0) return 0;
    failure_ = systemError_ == 0 || systemError_ == EAGAIN ? -ECONNRESET : -systemError_;
    return failure_;
}

ssize_t TlsSession::read(int socket, std::span<char> room) {
    if (!isEstablished_) return -ENOTCONN;
    if (failure_ != 0) return failure_;
    socket_ = socket;
    std::size_t count = 0;
    const int status = ssl_.SSL_read_ex(session_.get(), room.data(), room.size(), &count);
    return outcomeOf(status, count);
}

/// OpenSSL takes a record at a time, and a channel takes a short count to mean that it must wait.
ssize_t TlsSession::write(int socket, std::string_view bytes) {
    if (!isEstablished_) return -ENOTCONN;
    socket_ = socket;
    std::size_t done = 0;
    while (failure_ == 0 && done < bytes.size()) {
        std::size_t count = 0;
        const std::string_view rest = bytes.substr(done);
        const int status = ssl_.SSL_write_ex(session_.get(), rest.data(), rest.size(), &count);
        if (const ssize_t outcome = outcomeOf(status, count); outcome <= 0) {
            return done > 0 ? static_cast<ssize_t>(done) : outcome == 0 ? -EPIPE : outcome;
        }
        done += count;
    }
    return failure_ != 0 ? failure_ : static_cast<ssize_t>(done);
}

void TlsSession::sendEnd(int socket) {
    if (!isEstablished_ || failure_ != 0) return;
    socket_ = socket;
    ssl_.SSL_shutdown(session_.get());
    ssl_.crypto.ERR_clear_error();
}

ssize_t TlsConnection::read(std::span<char> room) {
    return isOpen() ? session_->read(number(), room) : -EBADF;
}

void TlsConnection::askForInput() {
    watch().whenReadable([this] { noteInput(); });
}

ssize_t TlsConnection::writeSome(std::string_view bytes) {
    return session_->write(number(), bytes);
}

void TlsConnection::sendEnd() {
    session_->sendEnd(number());
    Connection::sendEnd();
}

/// What is cut short must not look whole. In a handshake, the workers' descriptor would keep it
/// open.
void TlsConnection::finish() {
    linger option{};
    socklen_t size = sizeof option;
    if (writeStatus() == 0 && getsockopt(number(), SOL_SOCKET, SO_LINGER, &option, &size) == 0 &&
        option.l_onoff == 0) {
        session_->sendEnd(number());
    }
    if (isOpen() && !session_->isEstablished()) {
        shutdown(number(), SHUT_RDWR);
        session_->abandon();
    }
    Connection::finish();
}

}  // namespace spyglass::modules
