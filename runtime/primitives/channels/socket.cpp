// Opening TCP sockets, and finding addresses. channel.cpp moves their bytes.
#include <sys/socket.h>

#include <array>
#include <utility>

#include "runtime/io/name_lookup.h"
#include "runtime/io/tcp.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

using io::Address;
using io::Connection;
using io::Listener;
using io::Reactor;

std::optional<Address> addressOf(HostPath host, std::int64_t port) {
    if (!std::in_range<std::uint16_t>(port)) return std::nullopt;
    return Address::parse(host.bytes(), static_cast<io::Port>(port));
}

/// Answers the host and the port.
Value describe(Heap& heap, const Address& address) {
    const std::array parts{makeString(heap, address.host()).value(),
                           Value::integer(static_cast<std::int64_t>(address.port()))};
    return makeArray(heap, parts).value();
}

std::optional<Value> listenAt(Vm& vm, Unused /*self*/, HostPath host, std::int64_t port,
                              bool isShared) {
    const auto address = addressOf(host, port);
    if (!address) return std::nullopt;
    return orRefusal([&] {
        return makeNative(
            vm.heap, std::make_unique<Listener>(Reactor::of(vm), *address, io::PortUse{isShared}));
    });
}

Value acceptNext(Heap& heap, Unused /*self*/, Native<Listener> listener, Deadline deadline) {
    return orRefusal([&] {
        if (auto connection = listener->accept()) return makeNative(heap, std::move(connection));
        listener->awaitInput(deadline.instant());
        return Value::boolean(false);
    });
}

std::optional<Value> startConnecting(Vm& vm, Unused /*self*/, HostPath host, std::int64_t port) {
    const auto peer = addressOf(host, port);
    if (!peer) return std::nullopt;
    return orRefusal([&] { return makeNative(vm.heap, Connection::to(Reactor::of(vm), *peer)); });
}

Value finishConnecting(Unused /*self*/, Native<Connection> connection, Deadline deadline) {
    return orRefusal([&] {
        const int status = connection->connectStatus();
        if (status == -EAGAIN) connection->awaitOutput(deadline.instant());
        return status == 0 ? Value::boolean(true) : Value::integer(status);
    });
}

/// This fails only on a socket that is closed, where there is nothing left to choose.
void resetOnClose(Unused /*self*/, Native<Connection> connection, bool isOn) {
    const linger option{.l_onoff = isOn ? 1 : 0, .l_linger = 0};
    setsockopt(connection->number(), SOL_SOCKET, SO_LINGER, &option, sizeof option);
}

Value localEnd(Heap& heap, Unused /*self*/, Native<io::Channel> socket) {
    return orRefusal([&] { return describe(heap, Address::boundTo(socket->number())); });
}

Value peerEnd(Heap& heap, Unused /*self*/, Native<Connection> connection) {
    return describe(heap, connection->peer());
}

/// Answers the usual form of a numeric address, and fails for anything else.
std::optional<std::string> numericAddress(Unused /*self*/, HostPath host) {
    const auto address = addressOf(host, 0);
    return address ? std::optional(address->host()) : std::nullopt;
}

Value lookUpName(Vm& vm, Unused /*self*/, HostPath host) {
    return answerFromWorker(vm, WorkKind::Waits, "look up",
                            [name = host.bytes()](const std::stop_token& /*stop*/) {
                                return [report = io::lookUp(name)](Vm& waiting) {
                                    return makeString(waiting.heap, report).value();
                                };
                            });
}

}  // namespace

PrimitiveRows socketPrimitives() {
    static constexpr std::array kRows{
        primitive<listenAt>("socketListen"),
        primitive<acceptNext>("socketAccept"),
        primitive<startConnecting>("socketStartConnecting"),
        primitive<finishConnecting>("socketFinishConnecting"),
        primitive<resetOnClose>("socketResetOnClose"),
        primitive<localEnd>("socketLocalEnd"),
        primitive<peerEnd>("socketPeerEnd"),
        primitive<numericAddress>("hostNumericAddress"),
        primitive<lookUpName>("hostLookUp"),
    };
    return kRows;
}

}  // namespace spyglass
