#include "runtime/inspect/attach/server.h"

#include <pthread.h>
#include <sys/socket.h>

#include <algorithm>

#include "probes/support/signal_mask.h"
#include "runtime/inspect/attach/connection.h"
#include "runtime/inspect/attach/endpoint.h"
#include "vm/vm.h"

namespace spyglass::attach {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kMostClients = 64;

/// How often events are forwarded, and how often accept() is tried while there are no descriptors.
constexpr milliseconds kTick{5};

constexpr milliseconds kLongestFarewell{500};

/// A trace that is cut short loses only its end, but a profile is lost altogether.
constexpr milliseconds kLongestDelivery{10'000};

void refuse(int socket, std::string_view reason) {
    std::string bytes;
    appendMessage(bytes, Kind::Refusal, 0, reason);
    send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

}  // namespace

Server::Server(Vm& vm) : vm_(vm), listener_(listenForClients()), bell_(std::make_shared<Bell>()) {
    const io::SignalMask forNewThread(io::allSignals());
    thread_ = std::thread([this] {
        pthread_setname_np(pthread_self(), "attach");
        while (!isStopping_) {
            takeTurn();
        }
    });
}

Server::~Server() {
    isStopping_ = true;
    bell_->ring();
    thread_.join();
    listener_ = {};

    vm_.announceStop();
    for (const auto& each : connections_) {
        each->announceEnd();
    }
    const Instant end = Clock::now();
    const auto isWorthWaitingFor = [&](const auto& each) {
        return Clock::now() - end < (each->isProfiling() ? kLongestDelivery : kLongestFarewell);
    };
    while (std::ranges::any_of(connections_, isWorthWaitingFor)) {
        takeTurn();
    }
    for (const auto& each : connections_) {
        each->hangUp();
    }
    vm_.chores.doAll();
}

void Server::takeTurn() {
    const bool isDeaf = Clock::now() < deafUntil_;
    std::vector<pollfd> watched{{bell_->descriptor(), POLLIN, 0},
                                {isDeaf ? -1 : listener_.number(), POLLIN, 0}};
    for (const auto& each : connections_) {
        watched.push_back(each->interest());
    }
    const bool ticks =
        isDeaf || isStopping_ || std::ranges::any_of(connections_, &Connection::isTracing);
    poll(watched.data(), watched.size(), ticks ? static_cast<int>(kTick.count()) : -1);
    bell_->silence();

    auto readiness = watched.begin() + 2;
    for (auto& each : connections_) {
        if (!each->exchange(readiness++->revents)) std::exchange(each, nullptr)->hangUp();
    }
    std::erase(connections_, nullptr);
    if (watched[1].revents != 0) admitClient();
}

void Server::admitClient() try {
    io::Descriptor socket(
        accept4(listener_.number(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (!isTrusted(socket.number())) {
        refuse(socket.number(),
               "only its own user, or root, may attach, and its user namespace must map them");
    } else if (connections_.size() >= kMostClients) {
        refuse(socket.number(), "it has 64 clients already");
    } else {
        connections_.push_back(std::make_shared<Connection>(vm_, std::move(socket), bell_));
    }
} catch (const std::system_error&) {
    deafUntil_ = Clock::now() + kTick;
}

}  // namespace spyglass::attach
