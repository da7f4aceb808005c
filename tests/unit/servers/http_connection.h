#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace spyglass::test {

struct HttpReply {
    int status = 0;  ///< 0 if the connection ended first.
    std::string body;
};

/// One kept-alive connection to a port on loopback.
class HttpConnection {
public:
    /// Throws std::system_error if it cannot connect.
    explicit HttpConnection(std::uint16_t port);
    HttpConnection(const HttpConnection&) = delete;
    HttpConnection& operator=(const HttpConnection&) = delete;
    ~HttpConnection();

    /// `request` is a method and a path, such as `GET /keys`.
    HttpReply ask(std::string_view request, std::string_view body = {});

    void send(std::string_view bytes) const;
    HttpReply receive();

private:
    bool receiveMore();

    int socket_;
    std::string input_;
};

}  // namespace spyglass::test
