#include "runtime/session/isolate_sessions.h"

#include <csignal>

#include "runtime/isolates/member.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

/// Answers the status with which its guest code asked the program to exit, or -1.
int runIsolate(const SessionOptions& options, const std::shared_ptr<isolates::Node>& node,
               isolates::IsolateId id, const std::shared_ptr<isolates::Port>& port) {
    Session session(options);
    std::atomic<bool> isKilled = false;
    isolates::Member& member = session.vm().extension<isolates::Member>();
    member.enter(node, id, port, [&] {
        isKilled = true;
        session.shutDown(SIGKILL);
        session.shutDown(SIGKILL);
    });
    const auto leave = [&] {
        announceStop(session.vm());
        member.leave();
    };
    try {
        const Outcome outcome = session.send("IsolatePost", "serve");
        leave();
        return outcome.kind == Outcome::Kind::Exited && !isKilled ? outcome.status : -1;
    } catch (const std::exception&) {
        port->close();
        leave();
        throw;
    }
}

}  // namespace

void allowIsolates(Vm& vm, const SessionOptions& options) {
    vm.extension<isolates::Launcher>().run = [options](const auto& node, auto id, const auto& port,
                                                       std::size_t maxHeapBytes) {
        SessionOptions own = options;
        own.heap.maxBytes = maxHeapBytes;
        own.reporter = [](std::string_view /*interruption*/) {};
        own.recordsFlight = own.unwindsDeadlocks = false;
        return runIsolate(own, node, id, port);
    };
}

}  // namespace spyglass
