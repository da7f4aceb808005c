#include "runtime/io/name_lookup.h"

#include <netdb.h>

#include <thread>

#include "probes/support/signal_mask.h"
#include "runtime/io/address.h"
#include "runtime/io/pipe.h"

namespace spyglass::io {
namespace {

std::string reportOn(const std::string& name) {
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

}  // namespace

Descriptor lookUp(std::string name) {
    Pipe pipe;
    makeBlocking(pipe.writer.number());

    // The thread inherits the mask, so it takes no signal, not even for a reader that has gone.
    const SignalMask mask(allSignals());
    std::thread([name = std::move(name), writer = std::move(pipe.writer)] {
        const std::string report = reportOn(name);
        [[maybe_unused]] const ssize_t count = write(writer.number(), report.data(), report.size());
    }).detach();
    return std::move(pipe.reader);
}

}  // namespace spyglass::io
