// What the library tells the VM's ledger of requests, through class RequestLedger.
#include <algorithm>
#include <array>
#include <cstring>

#include "runtime/inspect/requests/ledger.h"
#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using model::Ledger;
using model::OperationId;
using model::ServiceEntry;
using model::Ticket;

/// The bytes of a header, a method or a target, with no copy. Each is ASCII, or plays no part.
std::string_view asciiOf(Value text) {
    if (!String::accepts(text) || String(text).isWide()) return {};
    const std::span<const char> bytes = text.asObject()->elements<const char>();
    return {bytes.data(), bytes.size()};
}

void turn(Vm& vm, Unused /*self*/, bool isOn) {
    vm.extension<Ledger>().setOn(isOn);
}

bool requestsAreOn(Vm& vm, Unused /*self*/) {
    return vm.findExtension<Ledger>() == nullptr || vm.extension<Ledger>().isOn();
}

std::optional<std::string> traceId(Vm& vm, Unused /*self*/) {
    const auto* context = vm.process().isObserved ? vm.extension<Ledger>().context() : nullptr;
    return context == nullptr ? std::nullopt : std::optional(context->id());
}

std::optional<std::string> traceparent(Vm& vm, Unused /*self*/) {
    const auto* context = vm.process().isObserved ? vm.extension<Ledger>().context() : nullptr;
    if (context == nullptr) return std::nullopt;
    return vm.extension<Ledger>().traceparentOf(*context);
}

void help(Vm& vm, Unused /*self*/) {
    vm.process().helpsRequests = true;
}

void expect(Vm& vm, Unused /*self*/) {
    vm.extension<Ledger>().expectRequests();
}

bool beginHttp(Vm& vm, Unused /*self*/, Value header, String method, String target) {
    Ledger& ledger = vm.extension<Ledger>();
    if (!ledger.isOn()) return false;
    std::string name;
    std::string path;
    if (probes::isOn(probes::Event::RequestStart)) {
        name = method.utf8();
        path = target.utf8();
        path.resize(std::min(path.find('?'), path.size()));  // The query may hold a secret.
    }
    const bool isWide = String::accepts(header) && String(header).isWide();
    ledger.beginHttp(isWide ? String(header).utf8() : asciiOf(header), name, path);
    return true;
}

void relay(Vm& vm, Unused /*self*/) {
    vm.extension<Ledger>().markAsRelay();
}

void endHttp(Vm& vm, Unused /*self*/, String route, std::int64_t status) {
    const std::string_view plain = asciiOf(route.value());
    const bool isPlain =
        !route.isWide() && std::ranges::none_of(plain, [](char c) { return c < 0; });
    vm.extension<Ledger>().endHttp(isPlain ? plain : route.utf8(), status);
}

std::int64_t operationId(Vm& vm, Unused /*self*/, String service, String operation, bool isRemote) {
    model::ServiceRegistry& registry = vm.extension<Ledger>().registry();
    const OperationId id = isRemote ? registry.idOfRemote(service.utf8(), operation.utf8())
                                    : registry.idOf(service.utf8(), operation.utf8());
    return static_cast<std::int64_t>(id);
}

std::optional<int> countIn(Value value) {
    constexpr std::int64_t kMost = 1'000'000;
    if (!value.isInteger()) return std::nullopt;
    return static_cast<int>(std::clamp<std::int64_t>(value.asInteger(), 0, kMost));
}

/// Takes the workers, the queue's limit, the priority, the two bounds and the objective's
/// nanoseconds. A nil is none.
Done describeService(Vm& vm, Unused /*self*/, String service, Array settings) {
    if (settings.size() != 6) return Done::No;
    const std::span<const Value> values = settings.elements();
    ServiceEntry& entry = vm.extension<Ledger>().registry().service(service.utf8());
    entry.workers = std::max(countIn(values[0]).value_or(1), 1);
    entry.queueLimit = countIn(values[1]);
    entry.priority = std::clamp(countIn(values[2]).value_or(0), 10, 80);
    entry.bounds.reset();
    if (const int least = countIn(values[3]).value_or(0); least > 0) {
        entry.bounds = {least, std::max(least, countIn(values[4]).value_or(0))};
    }
    entry.objective.reset();
    if (values[5].isInteger() && values[5].asInteger() > 0) {
        entry.objective = Nanoseconds(values[5].asInteger());
    }
    return Done::Yes;
}

/// A ticket goes through guest code as bytes, so nothing in it can be trusted.
std::optional<Ticket> ticketIn(Vm& vm, Bytes bytes) {
    Ticket ticket;
    if (bytes.size() != sizeof ticket) return std::nullopt;
    std::memcpy(&ticket, bytes.elements().data(), sizeof ticket);
    const bool isSound = vm.extension<Ledger>().registry().has(ticket.operation) &&
                         ticket.arrival >= Instant() && ticket.arrival <= vm.clock.now();
    return isSound ? std::optional(ticket) : std::nullopt;
}

std::optional<Bytes> send(Vm& vm, Unused /*self*/, std::int64_t operation, bool isCast) {
    Ledger& ledger = vm.extension<Ledger>();
    const auto id = static_cast<OperationId>(operation);
    if (!ledger.registry().has(id)) return std::nullopt;
    const Ticket ticket = ledger.send(id, isCast ? Ticket::Kind::Cast : Ticket::Kind::Call);
    return makeByteArray(vm.heap, {reinterpret_cast<const char*>(&ticket), sizeof ticket});
}

void endCall(Vm& vm, Unused /*self*/) {
    vm.extension<Ledger>().endCall();
}

template <void (Ledger::*kNote)(const Ticket&)>
Done withTicket(Vm& vm, Unused /*self*/, Bytes bytes) {
    const auto ticket = ticketIn(vm, bytes);
    if (ticket) (vm.extension<Ledger>().*kNote)(*ticket);
    return ticket ? Done::Yes : Done::No;
}

Done endWork(Vm& vm, Unused /*self*/, Bytes bytes, std::int64_t status) {
    const auto ticket = ticketIn(vm, bytes);
    if (ticket) vm.extension<Ledger>().endWork(*ticket, status);
    return ticket ? Done::Yes : Done::No;
}

std::optional<std::string> traceparentOf(Vm& vm, Unused /*self*/, Bytes bytes) {
    const auto ticket = ticketIn(vm, bytes);
    return ticket ? std::optional(vm.extension<Ledger>().traceparentOf(ticket->context))
                  : std::nullopt;
}

/// A Semaphore's wait and signal, where it serves as a lock. The time blocked counts as queueing.
Done lock(Vm& vm, Value self) {
    constexpr std::size_t kExcessSignalsSlot = librarySlot("Semaphore", "excessSignals");
    const Value* free = vm.process().isObserved ? kernelSlot(self, kExcessSignalsSlot) : nullptr;
    if (free != nullptr && free->isInteger()) {
        vm.extension<Ledger>().noteLocking(model::LockId{vm.heap.identityHash(self.asObject())},
                                           free->asInteger());
    }
    return vm.scheduler.takeSignal(self, std::nullopt) ? Done::Yes : Done::No;
}

Done unlock(Vm& vm, Value self) {
    if (!vm.scheduler.signal(self)) return Done::No;
    if (vm.process().isObserved) {
        vm.extension<Ledger>().noteUnlocking(model::LockId{vm.heap.identityHash(self.asObject())});
    }
    return Done::Yes;
}

}  // namespace

PrimitiveRows requestPrimitives() {
    static constexpr std::array kRows{
        primitive<turn>("requestsTurn"),
        primitive<requestsAreOn>("requestsAreOn"),
        primitive<traceId>("requestTraceId"),
        primitive<traceparent>("requestTraceparent"),
        primitive<help>("requestHelp"),
        primitive<expect>("requestExpect"),
        quickPrimitive<beginHttp>("requestBeginHttp"),
        primitive<relay>("requestRelay"),
        quickPrimitive<endHttp>("requestEndHttp"),
        primitive<operationId>("requestOperationId"),
        primitive<describeService>("requestDescribeService"),
        primitive<send>("requestSend"),
        primitive<endCall>("requestEndCall"),
        primitive<withTicket<&Ledger::noteRefusal>>("requestRefuse"),
        primitive<withTicket<&Ledger::beginWork>>("requestBeginWork"),
        primitive<endWork>("requestEndWork"),
        primitive<traceparentOf>("requestTraceparentOf"),
        primitive<lock>("semaphoreLock"),
        primitive<unlock>("semaphoreUnlock"),
    };
    return kRows;
}

}  // namespace spyglass
