#include "runtime/io/name_lookup.h"

#include <netdb.h>

#include <system_error>

#include "runtime/io/address.h"

namespace spyglass::io {

std::string lookUp(const std::string& name) {
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    const int status = getaddrinfo(name.c_str(), nullptr, &hints, &found);
    if (status == EAI_SYSTEM) return "!" + std::generic_category().message(errno);
    if (status != 0) return std::string("!") + gai_strerror(status);

    std::string lines;
    for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
        lines += Address(each->ai_addr, each->ai_addrlen).host() + '\n';
    }
    freeaddrinfo(found);
    return lines;
}

}  // namespace spyglass::io
