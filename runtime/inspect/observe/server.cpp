#include "runtime/inspect/observe/server.h"

#include <fmt/core.h>
#include <netdb.h>

#include <cstdlib>
#include <stdexcept>

#include "runtime/inspect/observe/access.h"
#include "runtime/inspect/observe/text.h"
#include "runtime/io/tcp.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

constexpr std::size_t kMostViews = 32;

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

io::Address addressOf(std::string_view text) {
    const bool hasHost = text.find(':') != std::string_view::npos;
    const Authority parts = hasHost ? splitAuthority(text) : Authority{"", text};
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

}  // namespace

Server::Server(Vm& observed, io::ServiceThread& service)
    : vm(observed), thread(service), history(vm.extension<History>()) {
    if (const char* text = std::getenv(kTokenVariable)) token = text;
    refresh({}).finish();
    refresh({"cpu"}).finish();
}

io::Descriptor Server::listen(std::string_view address) const try {
    const io::Address numeric = addressOf(address);
    requireTokenOffLoopback(numeric.host(), token);
    io::Descriptor listener = io::listenAt(numeric);
    fmt::print(stderr, "{}\n", urlOf(io::Address::boundTo(listener.number())));
    return listener;
} catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot observe on {:?}: {}", address, error.what()));
}

/// A view that has never been taken starts as a copy of the usual one.
Snapshot Server::snapshotSince(const View& view, Instant time) {
    const Cached last = [&] {
        const std::lock_guard lock(mutex_);
        const View usual{"cpu"};
        if (snapshots_.size() >= kMostViews && !snapshots_.contains(view)) {
            std::erase_if(snapshots_, [&](const auto& each) {
                return !each.second.isAskedFor && !each.first.isMetrics() && each.first != usual;
            });
            if (snapshots_.size() >= kMostViews)
                throw std::runtime_error("too many views are being taken");
        }
        const Cached& other = snapshots_.at(usual);
        Cached& cached =
            snapshots_
                .try_emplace(view,
                             Cached{other.text, std::min(other.takenAt, time - Nanoseconds(1))})
                .first->second;
        if (cached.takenAt < time && cached.failedAt < time && !cached.isAskedFor) {
            thread.runOnVm(asChore(refresh(view)));
            cached.isAskedFor = true;
        }
        return cached;
    }();
    if (last.takenAt >= time) return {*last.text, std::nullopt};
    if (last.failedAt >= time || last.text == nullptr) std::rethrow_exception(last.failure);
    return {*last.text, Clock::now() - last.takenAt};
}

Batched Server::refresh(View view) {
    Cached fresh;
    try {
        std::string text;
        co_yield takeSnapshot(vm, view, text);
        fresh.text = std::make_shared<const std::string>(std::move(text));
    } catch (const std::exception&) {
        fresh.failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    Cached& cached = snapshots_[view];
    if (fresh.failure) {
        cached = {cached.text, cached.takenAt, false, fresh.failure, Clock::now()};
    } else {
        cached = {fresh.text, Clock::now()};
    }
    thread.wake();
}

}  // namespace spyglass::observe
