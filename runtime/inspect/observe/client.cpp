#include "runtime/inspect/observe/client.h"

#include <fmt/core.h>
#include <sys/socket.h>

#include <array>

namespace spyglass::observe {
namespace {

using namespace std::chrono_literals;

constexpr HttpSizeLimits kSizeLimits{.head = 16 << 10, .body = 16 << 10};
constexpr auto kTimeToAsk = 10s;
constexpr auto kTimeToRead = 30s;
constexpr auto kTimeToClose = 1s;

/// How long a client that has stopped reading may hold up the end of the program.
constexpr auto kLongestFarewell = 1000ms;

std::string_view reasonFor(int status) {
    switch (status) {
        case 200: return "OK";
        case 400: return "Bad Request";
        case 401: return "Unauthorized";
        case 403: return "Forbidden";
        case 404: return "Not Found";
        case 405: return "Method Not Allowed";
        case 408: return "Request Timeout";
        case 503: return "Service Unavailable";
        default: return "Refused";
    }
}

std::string headOf(const Reply& reply) {
    std::string head = fmt::format("HTTP/1.1 {} {}\r\n", reply.status, reasonFor(reply.status));
    for (const auto& [name, value] : reply.fields) {
        head += fmt::format("{}: {}\r\n", name, value);
    }
    return head + fmt::format("Content-Length: {}\r\nConnection: close\r\n\r\n", reply.body.size());
}

int millisecondsUntil(Instant deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    return static_cast<int>(std::max(left, 0ms).count());
}

}  // namespace

std::optional<HttpHead> Client::readRequest() {
    const auto parser = HttpParser::make(HttpMessageKind::Request, kSizeLimits);
    const Instant deadline = Clock::now() + kTimeToAsk;
    std::array<char, 4096> buffer{};
    while (await(POLLIN, deadline)) {
        const ssize_t count = recv(socket_.number(), buffer.data(), buffer.size(), 0);
        if (count < 0 && errno == EAGAIN) continue;
        if (count <= 0) return std::nullopt;
        parser->feed({buffer.data(), static_cast<std::size_t>(count)});
        const HttpProgress progress = parser->readHead();
        if (progress == HttpProgress::Refused) {
            send(refusal(parser->refusal().status, parser->refusal().reason));
            return std::nullopt;
        }
        if (progress == HttpProgress::Complete) {
            wantsBody_ = parser->head().method != "HEAD";
            return parser->head();
        }
    }
    if (parser->hasInput()) send(refusal(408, "The request did not arrive in time"));
    return std::nullopt;
}

void Client::keepWaitingUntil(Instant deadline) const {
    static_cast<void>(await(POLLRDHUP, deadline));
}

bool Client::hasLeft() const {
    return io::isReady(socket_.number(), POLLRDHUP);
}

void Client::send(const Reply& reply) const {
    const Instant deadline = Clock::now() + kTimeToRead;
    if (write(headOf(reply), deadline) && (!wantsBody_ || write(reply.body, deadline))) linger();
}

bool Client::await(short events, Instant deadline) const {
    std::array<pollfd, 2> watched{{{socket_.number(), events, 0}, {ending_, POLLIN, 0}}};
    while (Clock::now() < deadline) {
        if (poll(watched.data(), watched.size(), millisecondsUntil(deadline)) > 0) {
            return watched[0].revents != 0;
        }
    }
    return false;
}

bool Client::write(std::string_view bytes, Instant deadline) const {
    while (!bytes.empty()) {
        const ssize_t count = ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EAGAIN) {
            return false;
        } else if (!await(POLLOUT, deadline)) {
            deadline = std::min(deadline, Clock::now() + kLongestFarewell);
            pollfd watched{socket_.number(), POLLOUT, 0};
            if (Clock::now() >= deadline) return false;
            poll(&watched, 1, millisecondsUntil(deadline));
        }
    }
    return true;
}

/// Closing a socket with unread input resets it, and the client may then lose the reply.
void Client::linger() const {
    shutdown(socket_.number(), SHUT_WR);
    const Instant deadline = Clock::now() + kTimeToClose;
    std::array<char, 4096> ignored{};
    while (await(POLLIN, deadline)) {
        if (recv(socket_.number(), ignored.data(), ignored.size(), 0) <= 0) return;
    }
}

}  // namespace spyglass::observe
