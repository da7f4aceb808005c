// The primitives that put a Socket under TLS.
#include <fcntl.h>

#include <array>

#include "runtime/modules/crypto/tls_connection.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace modules {
namespace {

struct ContextHandle : Resource {
    TlsContext context;
    bool isForServer = false;
};

Value answerContext(Vm& vm, bool isForServer, std::function<TlsContext()> make) {
    return answerFromModule(vm, WorkKind::Reads, "read certificates",
                            [isForServer, make = std::move(make)](const std::stop_token& /*stop*/) {
                                return [isForServer, context = make()](Vm& waiting) {
                                    auto handle = std::make_unique<ContextHandle>();
                                    handle->context = context;
                                    handle->isForServer = isForServer;
                                    return makeNative(waiting.heap, std::move(handle));
                                };
                            });
}

Value serverContext(Vm& vm, Unused /*self*/, HostPath certificate, HostPath key) {
    return answerContext(vm, true, [one = certificate.bytes(), other = key.bytes()] {
        return contextForServer(one, other);
    });
}

Value clientContext(Vm& vm, Unused /*self*/, HostPath roots) {
    return answerContext(vm, false, [file = roots.bytes()] { return contextForClient(file); });
}

/// Answers the handle that takes the place of the plain one. Bytes that came before the handshake
/// must never pass for what came after it.
Value secure(Vm& vm, Unused /*self*/, Native<io::Connection> plain, Native<ContextHandle> context,
             HostPath host) {
    return orSignal(vm, [&] {
        return orRefusal([&] {
            if (!plain->isAtRest() || Native<TlsConnection>::accepts(plain.value()))
                return refusal(plain->isOpen() ? EBUSY : EBADF);
            const auto name = context->isForServer ? std::nullopt : std::optional(host.bytes());
            auto session = std::make_shared<TlsSession>(
                context->context, io::Descriptor(fcntl(plain->number(), F_DUPFD_CLOEXEC, 0)), name);
            return makeNative(vm.heap,
                              std::make_unique<TlsConnection>(io::Reactor::of(vm), plain->close(),
                                                              plain->peer(), std::move(session)));
        });
    });
}

/// Answers nil once it is over, or else whether it needs room and not input.
Value shakeHands(Vm& vm, Unused /*self*/, Native<TlsConnection> connection) {
    return answerFromModule(
        vm, WorkKind::Reads, "handshake",
        [session = connection->session()](const std::stop_token& /*stop*/) {
            const TlsSession::Step step = session->shakeHands();
            return answering(step == TlsSession::Step::Done
                                 ? Value::nil()
                                 : Value::boolean(step == TlsSession::Step::NeedsRoom));
        });
}

Value awaitPeer(Unused /*self*/, Native<TlsConnection> connection, bool needsRoom,
                Deadline deadline) {
    return orRefusal([&] {
        if (!connection->isOpen()) return refusal(EBADF);
        if (io::isReady(connection->number(), needsRoom ? POLLOUT : POLLIN))
            return Value::boolean(true);
        needsRoom ? connection->awaitOutput(deadline.instant())
                  : connection->awaitInput(deadline.instant());
        return Value::boolean(false);
    });
}

}  // namespace
}  // namespace modules

PrimitiveRows tlsPrimitives() {
    static constexpr std::array kRows{
        primitive<modules::serverContext>("tlsServerContext"),
        primitive<modules::clientContext>("tlsClientContext"),
        primitive<modules::secure>("tlsSecure"),
        primitive<modules::shakeHands>("tlsShakeHands"),
        primitive<modules::awaitPeer>("tlsAwaitPeer"),
    };
    return kRows;
}

}  // namespace spyglass
