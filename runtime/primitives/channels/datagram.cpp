// UDP. See channel.cpp for how these wait and report a refusal.
#include <sys/socket.h>

#include <array>

#include "runtime/io/address.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

class DatagramSocket final : public io::Channel {
public:
    using Channel::Channel;
};

std::optional<io::Address> numericEnd(HostPath host, std::int64_t port) {
    return std::in_range<std::uint16_t>(port)
               ? io::Address::parse(host.bytes(), static_cast<io::Port>(port))
               : std::nullopt;
}

std::optional<Value> bindDatagrams(Vm& vm, Unused /*self*/, HostPath host, std::int64_t port) {
    const auto address = numericEnd(host, port);
    if (!address) return std::nullopt;
    return orRefusal([&] {
        io::Descriptor opened(
            socket(address->family(), SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        io::checked(bind(opened.number(), address->raw(), address->size()));
        return makeNative(vm.heap,
                          std::make_unique<DatagramSocket>(io::Reactor::of(vm), std::move(opened)));
    });
}

std::optional<Value> sendDatagram(Unused /*self*/, Native<DatagramSocket> socket, Bytes bytes,
                                  HostPath host, std::int64_t port) {
    const auto address = numericEnd(host, port);
    if (!address) return std::nullopt;
    return orRefusal([&] {
        if (sendto(socket->number(), bytes.elements().data(), bytes.size(), 0, address->raw(),
                   address->size()) >= 0) {
            return Value::boolean(true);
        }
        if (errno != EAGAIN) return refusal();
        socket->awaitOutput(std::nullopt);
        return Value::boolean(false);
    });
}

/// Answers the bytes, the sender's address and its port.
Value receiveDatagram(Heap& heap, Unused /*self*/, Native<DatagramSocket> socket,
                      Deadline deadline) {
    return orRefusal([&] {
        std::array<char, UINT16_MAX> room;
        sockaddr_in6 from{};
        auto* raw = reinterpret_cast<sockaddr*>(&from);
        socklen_t size = sizeof from;
        const ssize_t count = recvfrom(socket->number(), room.data(), room.size(), 0, raw, &size);
        if (count < 0 && errno != EAGAIN) return refusal();
        if (count < 0) {
            socket->awaitInput(deadline.instant());
            return Value::boolean(false);
        }
        const io::Address sender(raw, size);
        const std::array parts{
            makeByteArray(heap, {room.data(), static_cast<std::size_t>(count)}).value(),
            makeString(heap, sender.host()).value(),
            Value::integer(static_cast<std::int64_t>(sender.port()))};
        return makeArray(heap, parts).value();
    });
}

}  // namespace

PrimitiveRows datagramPrimitives() {
    static constexpr std::array kRows{
        primitive<bindDatagrams>("datagramBind"),
        primitive<sendDatagram>("datagramSend", Effect::Prints),
        primitive<receiveDatagram>("datagramReceive"),
    };
    return kRows;
}

}  // namespace spyglass
