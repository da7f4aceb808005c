#include "runtime/io/address.h"

#include <netdb.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "probes/support/descriptor.h"

namespace spyglass::io {

Address::Address(const sockaddr* raw, socklen_t size)
    : size_(std::min<socklen_t>(size, sizeof storage_)) {
    std::memcpy(&storage_, raw, size_);
}

std::optional<Address> Address::parse(const std::string& host, Port port) {
    const addrinfo hints{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), nullptr, &hints, &found) != 0) return std::nullopt;
    Address address(found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    address.storage_.sin6_port = htons(static_cast<std::uint16_t>(port));
    return address;
}

Address Address::boundTo(int socket) {
    Address address;
    address.size_ = sizeof address.storage_;
    checked(getsockname(socket, reinterpret_cast<sockaddr*>(&address.storage_), &address.size_));
    return address;
}

std::string Address::host() const {
    std::array<char, NI_MAXHOST> text{};
    getnameinfo(raw(), size_, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    const std::string host = text.data();
    const bool isMapped = family() == AF_INET6 && IN6_IS_ADDR_V4MAPPED(&storage_.sin6_addr);
    return host.substr(isMapped ? host.rfind(':') + 1 : 0);
}

}  // namespace spyglass::io
