#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <cstdint>
#include <optional>
#include <string>

namespace spyglass::io {

enum class Port : std::uint16_t {};

/// An IPv4 or IPv6 address with a port.
class Address {
public:
    Address() = default;
    Address(const sockaddr* raw, socklen_t size);

    /// Takes only a numeric address, so it never waits for a name server.
    static std::optional<Address> parse(const std::string& host, Port port);

    /// The socket's own end.
    static Address boundTo(int socket);

    /// An IPv4 peer of an IPv6 listener has its IPv4 form.
    [[nodiscard]] std::string host() const;
    [[nodiscard]] Port port() const { return Port{ntohs(storage_.sin6_port)}; }
    [[nodiscard]] int family() const { return storage_.sin6_family; }

    [[nodiscard]] const sockaddr* raw() const {
        return reinterpret_cast<const sockaddr*>(&storage_);
    }
    [[nodiscard]] socklen_t size() const { return size_; }

private:
    sockaddr_in6 storage_{};  ///< The larger of the two, which start alike.
    socklen_t size_ = 0;
};

}  // namespace spyglass::io
