#include "tests/unit/servers/http_connection.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace spyglass::test {
namespace {

std::size_t contentLengthIn(const std::string& head) {
    constexpr std::string_view kField = "Content-Length: ";
    const std::size_t found = head.find(kField);
    return found == std::string::npos ? 0 : std::stoul(head.substr(found + kField.size()));
}

}  // namespace

HttpConnection::HttpConnection(std::uint16_t port)
    : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0) return;
    const int error = errno;
    ::close(socket_);
    throw std::system_error(error, std::generic_category(), "connect");
}

HttpConnection::~HttpConnection() {
    ::close(socket_);
}

HttpReply HttpConnection::ask(std::string_view request, std::string_view body) {
    send(fmt::format("{} HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n\r\n{}", request,
                     body.size(), body));
    return receive();
}

/// A failure shows as a reply that does not come.
void HttpConnection::send(std::string_view bytes) const {
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

HttpReply HttpConnection::receive() {
    constexpr std::string_view kBlankLine = "\r\n\r\n";
    while (input_.find(kBlankLine) == std::string::npos) {
        if (!receiveMore()) return {};
    }
    const std::string head = input_.substr(0, input_.find(kBlankLine) + kBlankLine.size());
    const std::size_t length = contentLengthIn(head);
    while (input_.size() < head.size() + length) {
        if (!receiveMore()) return {};
    }
    HttpReply reply{std::stoi(head.substr(head.find(' '))), input_.substr(head.size(), length)};
    input_.erase(0, head.size() + length);
    return reply;
}

bool HttpConnection::receiveMore() {
    std::array<char, 4096> buffer{};
    const ssize_t count = ::recv(socket_, buffer.data(), buffer.size(), 0);
    if (count > 0) input_.append(buffer.data(), static_cast<std::size_t>(count));
    return count > 0;
}

}  // namespace spyglass::test
