// Serves `--observe`, for as long as this lives.
//
// One thread accepts, and each client has a thread of its own, which does all its waiting and
// writes its report. The VM's thread only does their chores: a look, or the start or the end of a
// recording. So it never waits for a client, no client waits for another, and no guest code runs.
#pragma once

#include <atomic>
#include <future>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "runtime/inspect/attach/outbox.h"
#include "runtime/inspect/observe/access.h"
#include "runtime/inspect/observe/client.h"
#include "runtime/inspect/observe/lookout.h"
#include "runtime/io/address.h"

namespace spyglass::observe {

class Server {
public:
    /// Takes `[HOST:]PORT`. Throws std::runtime_error, which says why it cannot listen there.
    Server(Vm& vm, std::string_view place);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// For the VM's thread, after its last guest code. The profiles in flight end, and are sent.
    ~Server();

    [[nodiscard]] std::string url() const;

private:
    Server(Vm& vm, const io::Address& address);

    void acceptClients();
    void serve(io::Descriptor socket);

    /// Nothing if the client leaves first.
    std::optional<Reply> replyTo(const HttpHead& request, Peer peer, const Client& client);
    std::optional<probes::Profile> record(const ProfileQuery& watch, const Client& client);

    Vm& vm_;
    std::string token_;
    io::Descriptor listener_;
    Lookout lookout_;
    attach::Bell ending_;
    std::atomic<int> watcherCount_ = 0;
    std::list<std::future<void>> clients_;
    std::thread acceptor_;
};

}  // namespace spyglass::observe
