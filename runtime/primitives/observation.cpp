// The guest's side of the probes and the profiler.
#include <array>

#include "probes/report/tally.h"
#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using probes::Event;

Done dtrace(Vm& vm, Value self) {
    const bool isText = String::accepts(self);
    if (!isText &&
        !vm.classes.classOf(self).isOrInheritsFrom(vm.classes.at(ClassIndex::ByteArray))) {
        return Done::No;
    }
    if (!isText && !Bytes::accepts(self)) return Done::No;
    if (probes::isOn(Event::Dtrace)) {
        const std::string text = isText ? String(self).utf8() : "";
        const std::span<const char> data =
            isText ? std::span(text) : self.asObject()->elements<const char>();
        vm.probes.fire<Event::Dtrace>(vm.process().pid, data.data(), std::ssize(data));
    }
    return Done::Yes;
}

void dtraceEvent(Vm& vm, Unused /*self*/, String tag, std::int64_t number, String text) {
    if (!probes::isOn(Event::DtraceEvent)) return;
    vm.probes.fire<Event::DtraceEvent>(vm.process().pid, tag.utf8().c_str(), number,
                                       text.utf8().c_str());
}

struct StoredProfile : Resource {
    explicit StoredProfile(probes::Profile recorded) : profile(std::move(recorded)) {}

    probes::Profile profile;
};

std::int64_t profileStart(Vm& vm, Unused /*self*/) {
    vm.attention.trip();  // The poll chooses the dispatch table.
    return static_cast<std::int64_t>(vm.sampler.start(vm.process()));
}

std::optional<Value> profileStop(Vm& vm, Unused /*self*/, std::int64_t id) {
    auto profile = vm.sampler.stop(RecordingId{id}, vm.process());
    if (!profile) return std::nullopt;
    vm.attention.trip();
    return makeNative(vm.heap, std::make_unique<StoredProfile>(std::move(*profile)));
}

std::string profileReport(Unused /*self*/, Native<StoredProfile> stored) {
    return probes::tallyReport(stored->profile);
}

}  // namespace

PrimitiveRows observationPrimitives() {
    static constexpr std::array kRows{
        primitive<dtrace>("dtrace"),
        primitive<dtraceEvent>("dtraceEvent"),
        primitive<profileStart>("profileStart"),
        primitive<profileStop>("profileStop"),
        primitive<profileReport>("profileReport"),
    };
    return kRows;
}

}  // namespace spyglass
