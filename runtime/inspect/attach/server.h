// Lets the commands that take `--pid` reach a VM, for as long as this lives.
//
// It has a thread of its own, which alone touches the sockets. So the VM never waits for a client,
// and a client is heard whatever the guest is doing.
#pragma once

#include <atomic>
#include <memory>
#include <thread>
#include <vector>

#include "probes/support/descriptor.h"
#include "vm/base/clock.h"

namespace spyglass {
class Vm;
}

namespace spyglass::attach {

class Bell;
class Connection;

class Server {
public:
    /// Throws std::system_error.
    explicit Server(Vm& vm);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// For the VM's thread, after its last guest code. Clients get a moment to take what is left.
    ~Server();

private:
    void takeTurn();
    void admitClient();

    Vm& vm_;
    io::Descriptor listener_;
    Instant deafUntil_;
    std::shared_ptr<const Bell> bell_;
    std::vector<std::shared_ptr<Connection>> connections_;
    std::atomic<bool> isStopping_ = false;
    std::thread thread_;
};

}  // namespace spyglass::attach
