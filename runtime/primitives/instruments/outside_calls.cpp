// How the library's OutsideCall makes a query, a password hash or an HTTP request known to the
// probes, to `ps`, to profiles and to the request's trace.
#include <array>

#include "runtime/inspect/requests/ledger.h"
#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

struct OutsideCalls {
    std::int64_t lastId = 0;
};

template <probes::Event kEvent>
void fireStartOfCall(Vm& vm, std::int64_t id, String detail) {
    if (probes::isOn(kEvent)) vm.probes.fire<kEvent>(vm.process().pid, id, detail.utf8().c_str());
}

template <probes::Event kEvent>
void fireEndOfCall(Vm& vm, std::int64_t id, std::int64_t result, std::int64_t start) {
    if (probes::isOn(kEvent))
        vm.probes.fire<kEvent>(vm.process().pid, id, result,
                               vm.clock.now() - Instant(Nanoseconds(start)));
}

/// Answers the id for the probes.
template <probes::Event kStart>
std::int64_t announceCall(Vm& vm, Unused /*self*/, String detail) {
    const std::int64_t id = ++vm.extension<OutsideCalls>().lastId;
    fireStartOfCall<kStart>(vm, id, detail);
    return id;
}

template <probes::Event kDone>
void announceEnd(Vm& vm, Unused /*self*/, std::int64_t id, std::int64_t result,
                 std::int64_t start) {
    fireEndOfCall<kDone>(vm, id, result, std::max<std::int64_t>(start, 0));
}

/// Answers whether it is a step of a request.
std::optional<bool> enterCall(Vm& vm, Unused /*self*/, std::int64_t kind, String service,
                              String operation) {
    if (kind < 0 || kind > static_cast<int>(OutsideCall::Fetch)) return std::nullopt;
    vm.process().outsideCall = static_cast<OutsideCall>(kind);
    return vm.process().isObserved &&
           vm.extension<model::Ledger>().beginOutsideCall(service.utf8(), operation.utf8());
}

void leaveCall(Vm& vm, Unused /*self*/, bool isStep) {
    vm.process().outsideCall = OutsideCall::None;
    if (isStep) vm.extension<model::Ledger>().endOutsideCall();
}

}  // namespace

PrimitiveRows outsideCallPrimitives() {
    using enum probes::Event;
    static constexpr std::array kRows{
        quickPrimitive<announceCall<QueryStart>>("probeQueryStart"),
        quickPrimitive<announceEnd<QueryDone>>("probeQueryDone"),
        quickPrimitive<announceCall<HashStart>>("probeHashStart"),
        quickPrimitive<announceEnd<HashDone>>("probeHashDone"),
        quickPrimitive<announceCall<FetchStart>>("probeFetchStart"),
        quickPrimitive<announceEnd<FetchDone>>("probeFetchDone"),
        quickPrimitive<enterCall>("outsideCallEnter"),
        quickPrimitive<leaveCall>("outsideCallLeave"),
    };
    return kRows;
}

}  // namespace spyglass
