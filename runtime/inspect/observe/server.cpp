#include "runtime/inspect/observe/server.h"

#include <fmt/core.h>
#include <pthread.h>

#include <array>
#include <cstdlib>

#include "probes/support/signal_mask.h"
#include "runtime/inspect/observe/place.h"
#include "runtime/io/peer_user.h"
#include "runtime/io/tcp.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

using namespace std::chrono_literals;

/// More wait in the kernel's queue. Only half may take profiles, which leaves room for /metrics.
constexpr std::size_t kMostClients = 128;
constexpr int kMostWatchers = kMostClients / 2;

/// How often to look again at what cannot be waited for together with something else.
constexpr auto kTick = 20ms;

/// A profile waits this long to begin or to end. A long primitive is worth seeing.
constexpr auto kLongestStall = 10s;

template <typename Result>
bool isReady(const std::future<Result>& future, std::chrono::milliseconds patience = 0ms) {
    return future.wait_for(patience) == std::future_status::ready;
}

template <typename Work>
auto post(Vm& vm, Work work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    vm.post([task] { (*task)(); });
    return result;
}

/// False if the client leaves first, or the VM is stalled.
template <typename Result>
bool await(const std::future<Result>& future, const Client& client) {
    for (const Instant end = Clock::now() + kLongestStall; !isReady(future, kTick);) {
        if (client.hasLeft() || Clock::now() >= end) return false;
    }
    return true;
}

/// Counts one more for as long as it lives.
class Turn {
public:
    explicit Turn(std::atomic<int>& count) : count_(count), number_(++count) {}
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { --count_; }

    [[nodiscard]] int number() const { return number_; }

private:
    std::atomic<int>& count_;
    int number_;
};

}  // namespace

Server::Server(Vm& vm, std::string_view place) try : Server(vm, addressOf(place)) {
} catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot observe on {:?}: {}", place, error.what()));
}

Server::Server(Vm& vm, const io::Address& address) : vm_(vm), lookout_(vm) {
    if (const char* token = std::getenv(kTokenVariable)) token_ = token;
    requireTokenOffLoopback(address.host(), token_);
    listener_ = io::listenAt(address);
    const io::SignalMask forNewThreads(io::allSignals());
    acceptor_ = std::thread([this] { acceptClients(); });
}

Server::~Server() {
    ending_.ring();
    acceptor_.join();
    listener_ = {};
    for (const auto& client : clients_) {
        while (!isReady(client, 1ms)) {
            vm_.chores.doAll();
        }
    }
    vm_.chores.doAll();
}

std::string Server::url() const {
    return urlOf(io::Address::boundTo(listener_.number()));
}

void Server::acceptClients() {
    pthread_setname_np(pthread_self(), "observe");
    std::array<pollfd, 2> watched{
        {{ending_.descriptor(), POLLIN, 0}, {listener_.number(), POLLIN, 0}}};
    while (watched[0].revents == 0) {
        if (poll(watched.data(), watched.size(), -1) <= 0 || watched[1].revents == 0) continue;
        clients_.remove_if([](const auto& client) { return isReady(client); });
        try {
            if (clients_.size() >= kMostClients) io::refuse(EAGAIN);
            io::Descriptor socket(
                accept4(listener_.number(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
            clients_.push_back(
                std::async(std::launch::async, &Server::serve, this, std::move(socket)));
        } catch (const std::exception&) {
            // There is no room, descriptor or thread to spare, until some client is done.
            std::this_thread::sleep_for(kTick);
        }
    }
}

/// A failure, such as a lack of memory, only closes this connection.
void Server::serve(io::Descriptor socket) {
    const Peer peer =
        io::peerUserOf(socket.number()) == geteuid() ? Peer::SameUser : Peer::LocalUser;
    Client client(std::move(socket), ending_.descriptor());
    const auto request = client.readRequest();
    if (!request) return;
    if (const auto reply = replyTo(*request, peer, client)) client.send(*reply);
}

std::optional<Reply> Server::replyTo(const HttpHead& request, Peer peer, const Client& client) {
    if (auto refused = checkAccess(request.target, request.fields, peer, token_)) return refused;
    const Request question = parseRequest(request.method, request.target);
    if (const auto* reply = std::get_if<Reply>(&question)) return *reply;
    if (const auto* glance = std::get_if<SnapshotQuery>(&question)) {
        return replyTo(*glance, lookout_.glance(glance->view));
    }
    const Turn turn(watcherCount_);
    if (turn.number() > kMostWatchers) {
        return refusal(503, fmt::format("{} profiles are being taken already", kMostWatchers));
    }
    const auto& watch = std::get<ProfileQuery>(question);
    const auto profile = record(watch, client);
    if (client.hasLeft()) return std::nullopt;
    if (profile) return replyTo(watch, *profile);
    return refusal(503, "the VM is stalled, in one long primitive or a write that is blocked");
}

/// Chores are done in order, so the recording is stopped even if nobody stays to see it start.
std::optional<probes::Profile> Server::record(const ProfileQuery& watch, const Client& client) {
    const auto id = std::make_shared<RecordingId>();
    Profiler& profiler = vm_.profiler;
    const auto started = post(vm_, [&profiler, id, watch] { *id = profiler.start(watch.request); });
    const bool hasStarted = await(started, client);
    if (hasStarted) client.keepWaitingUntil(Clock::now() + watch.duration);
    auto stopped = post(vm_, [&profiler, id] { return profiler.stop(*id); });
    return hasStarted && !client.hasLeft() && await(stopped, client) ? stopped.get() : std::nullopt;
}

}  // namespace spyglass::observe
