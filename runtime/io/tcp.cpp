#include "runtime/io/tcp.h"

#include <netinet/tcp.h>
#include <sys/resource.h>

#include <algorithm>
#include <limits>

#include "runtime/io/lingering.h"

namespace spyglass::io {
namespace {

constexpr int kSocketFlags = SOCK_NONBLOCK | SOCK_CLOEXEC;

/// The kernel cuts this down to net.core.somaxconn.
constexpr int kLongestBacklog = std::numeric_limits<int>::max();

void setOption(const Descriptor& socket, int level, int option, int value) {
    checked(setsockopt(socket.number(), level, option, &value, sizeof value));
}

/// Accepted sockets inherit TCP_NODELAY from their listener.
Descriptor openSocket(const Address& address) {
    Descriptor opened(socket(address.family(), SOCK_STREAM | kSocketFlags, 0));
    setOption(opened, IPPROTO_TCP, TCP_NODELAY, 1);
    return opened;
}

/// The usual soft limit of 1,024 is there for the sake of select(2), which nothing here calls.
void raiseDescriptorLimit() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == limit.rlim_max) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

/// Whether accept(2) failed only for one connection, which died in the queue.
bool isLostConnection(int error) {
    constexpr std::array kErrors{ECONNABORTED, EPROTO, ENETDOWN,     ENETUNREACH,
                                 EHOSTDOWN,    ENONET, EHOSTUNREACH, ENOPROTOOPT};
    return std::ranges::count(kErrors, error) > 0;
}

}  // namespace

Descriptor listenAt(const Address& address, PortUse use) {
    raiseDescriptorLimit();
    Descriptor socket = openSocket(address);
    setOption(socket, SOL_SOCKET, SO_REUSEADDR, 1);
    if (use == PortUse::Shared) setOption(socket, SOL_SOCKET, SO_REUSEPORT, 1);
    if (address.family() == AF_INET6) setOption(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    checked(bind(socket.number(), address.raw(), address.size()));
    checked(listen(socket.number(), kLongestBacklog));
    return socket;
}

std::unique_ptr<Connection> Connection::to(Reactor& reactor, const Address& peer) {
    Descriptor socket = openSocket(peer);
    if (connect(socket.number(), peer.raw(), peer.size()) != 0 && errno != EINPROGRESS) refuse();
    return std::make_unique<Connection>(reactor, std::move(socket), peer);
}

Connection::~Connection() {
    closeGently(takeDescriptor());
}

void Connection::finish() {
    closeGently(close());
}

int Connection::connectStatus() const {
    if (!isOpen()) return -EBADF;
    if (!isReady(number(), POLLOUT)) return -EAGAIN;
    int error = 0;
    socklen_t size = sizeof error;
    return getsockopt(number(), SOL_SOCKET, SO_ERROR, &error, &size) == 0 ? -error : -errno;
}

ssize_t Connection::read(std::span<char> room) {
    if (!isOpen()) return -EBADF;
    if (!aheadResult_) {
        // Asio tries a read before it waits, so one that is likely to fail is left to it.
        return isWatchingInput() || isDrained_ ? -EAGAIN : readDirectly(room);
    }
    const ssize_t count = *std::exchange(aheadResult_, std::nullopt);
    isDrained_ = count > 0;
    if (count > 0) std::copy_n(ahead_.begin(), count, room.begin());
    if (count < std::ssize(ahead_)) return count;

    const ssize_t more = readDirectly(room.subspan(ahead_.size()));
    if (more < 0 && more != -EAGAIN) aheadResult_ = more;  // The system tells of a reset only once.
    return count + std::max<ssize_t>(more, 0);
}

ssize_t Connection::readDirectly(std::span<char> room) {
    const ssize_t count = countOrError(recv(number(), room.data(), room.size(), 0));
    isDrained_ = count > 0 && count < std::ssize(room);
    return count;
}

void Connection::catchUp() {
    isDrained_ = false;
    if (isWatchingInput()) reactor().poll();
}

void Connection::askForInput() {
    watch().read(ahead_, [this](ssize_t result) {
        aheadResult_ = result;
        noteInput();
    });
}

ssize_t Connection::writeSome(std::string_view bytes) {
    return countOrError(send(number(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
}

void Connection::sendEnd() {
    shutdown(number(), SHUT_WR);
}

Listener::Listener(Reactor& reactor, const Address& address, PortUse use)
    : Channel(reactor, listenAt(address, use)) {}

std::unique_ptr<Connection> Listener::accept() {
    sockaddr_in6 peer{};
    auto* raw = reinterpret_cast<sockaddr*>(&peer);
    socklen_t size = sizeof peer;
    const int socket = accept4(number(), raw, &size, kSocketFlags);
    if (socket < 0 && (errno == EAGAIN || isLostConnection(errno))) return nullptr;
    return std::make_unique<Connection>(reactor(), Descriptor(socket), Address(raw, size));
}

}  // namespace spyglass::io
