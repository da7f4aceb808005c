#include "runtime/inspect/observe/place.h"

#include <fmt/core.h>
#include <netdb.h>

#include <stdexcept>

#include "runtime/inspect/observe/text.h"

namespace spyglass::observe {
namespace {

/// Nothing runs yet, so it does no harm to wait for a name server.
std::string ipv4AddressOf(const std::string& name) {
    const addrinfo hints{.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int error = getaddrinfo(name.c_str(), nullptr, &hints, &found); error != 0) {
        throw std::invalid_argument(gai_strerror(error));
    }
    const io::Address address(found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    return address.host();
}

}  // namespace

io::Address addressOf(std::string_view place) {
    const bool hasHost = place.find(':') != std::string_view::npos;
    const Authority parts = hasHost ? splitAuthority(place) : Authority{"", place};
    const auto number = numberIn<std::uint16_t>(parts.port);
    if (!number) {
        throw std::invalid_argument(
            "expected PORT, HOST:PORT or [IPV6]:PORT, with a port from 0 to 65535");
    }
    const io::Port port{*number};
    const std::string host(parts.host.empty() ? "127.0.0.1" : parts.host);
    const auto numeric = io::Address::parse(host, port);
    return numeric ? *numeric : io::Address::parse(ipv4AddressOf(host), port).value();
}

std::string urlOf(const io::Address& address) {
    const std::string host = address.host();
    const bool isIpv6 = host.find(':') != std::string::npos;
    return fmt::format("http://{}:{}", isIpv6 ? "[" + host + "]" : host,
                       static_cast<int>(address.port()));
}

}  // namespace spyglass::observe
