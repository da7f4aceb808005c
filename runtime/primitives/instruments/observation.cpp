// The guest's side of the probes, the profiler and the value analysis.
#include <algorithm>
#include <array>

#include "probes/reports/formats/profile_format.h"
#include "probes/reports/value/value_tally.h"
#include "runtime/isolates/program_profile.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/instruments/batches.h"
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

/// Roughly, so that the collector frees dropped profiles in good time.
constexpr std::size_t kBytesOfAStack = 64;

/// A report of no more stacks than this takes about a batch's time. A page takes longer.
constexpr std::size_t kMostStacksReportedAtOnce = 200;

struct StoredProfile : Resource {
    std::shared_ptr<probes::Profile> profile;
};

/// A rate or a pid of 0 means none. Answers the recording's number, or else why there is none.
Value profileStart(Vm& vm, Unused /*self*/, String mode, std::int64_t rate, std::int64_t pid) try {
    if (rate < 0 || rate > ProfileRequest::kHighestRate) return Value::failed();
    ProfileRequest request{probes::profileModeNamed(mode.utf8())};
    if (rate != 0) request.rate = rate;
    if (pid != 0) request.only = Pid{pid};
    return Value::integer(static_cast<std::int64_t>(isolates::startProfile(vm, request)));
} catch (const std::invalid_argument&) {
    return Value::failed();
} catch (const ProfilerError& error) {
    return makeString(vm.heap, error.what()).value();
}

/// Answers nil while there is more to do, and then the profile, or else why there is none.
Value profileStop(Vm& vm, Unused /*self*/, std::int64_t id) try {
    auto stored = std::make_unique<StoredProfile>();
    stored->profile = isolates::goOnStopping(vm, RecordingId{id});
    if (stored->profile == nullptr) return Value::nil();
    vm.heap.noteExternal(stored->profile->weights.size() * kBytesOfAStack);
    return makeNative(vm.heap, std::move(stored));
} catch (const ProfilerError& error) {
    return makeString(vm.heap, error.what()).value();
}

Value bytesOf(Vm& vm, const std::shared_ptr<const probes::Profile>& profile,
              probes::ProfileFormat format) {
    const auto write = [profile, format] { return probes::writeProfile(*profile, format); };
    const bool isSmall = format != probes::ProfileFormat::Html &&
                         profile->stacks.size() <= kMostStacksReportedAtOnce;
    if (isSmall) return makeByteArray(vm.heap, write()).value();
    return answerFromWorker(vm, WorkKind::Computes, "report", [write](const std::stop_token&) {
        return concludingWithBytes(write());
    });
}

std::optional<Value> profileInFormat(Vm& vm, Unused /*self*/, Native<StoredProfile> stored,
                                     String format) try {
    return bytesOf(vm, stored->profile, probes::profileFormatNamed(format.utf8()));
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

std::optional<Value> profileForFile(Vm& vm, Unused /*self*/, Native<StoredProfile> stored,
                                    String path) {
    const auto format = probes::profileFormatOfFile(path.utf8());
    if (!format) return std::nullopt;
    return bytesOf(vm, stored->profile, *format);
}

constexpr std::size_t kMostMethodsReportedAtOnce = 100;

struct StoredTally : Resource {
    explicit StoredTally(probes::ValueTally counted)
        : tally(std::make_shared<probes::ValueTally>(std::move(counted))) {}

    std::shared_ptr<const probes::ValueTally> tally;
};

std::int64_t valueStart(Vm& vm, Unused /*self*/) {
    return static_cast<std::int64_t>(vm.values.start());
}

std::optional<Value> valueStop(Vm& vm, Unused /*self*/, std::int64_t id) {
    auto tally = vm.values.stop(AnalysisId{id});
    if (!tally) return std::nullopt;
    return makeNative(vm.heap, std::make_unique<StoredTally>(std::move(*tally)));
}

Value valueReport(Vm& vm, Unused /*self*/, Native<StoredTally> stored, bool showsLibrary,
                  bool asJson) {
    const auto view = showsLibrary ? probes::LibraryView::Itself : probes::LibraryView::AtCallers;
    const auto write = [tally = stored->tally, view, asJson] {
        return asJson ? probes::valueReportAsJson(*tally, view) : probes::valueReport(*tally, view);
    };
    if (stored->tally->methods.size() <= kMostMethodsReportedAtOnce) {
        return makeString(vm.heap, write()).value();
    }
    return answerFromWorker(
        vm, WorkKind::Computes, "report", [write](const std::stop_token&) -> Conclusion {
            return [text = write()](Vm& same) { return makeString(same.heap, text).value(); };
        });
}

/// Sets the name or the route, by which a profile knows a process.
template <Process::Slot kSlot>
Done processSetLabel(Vm& vm, Value self, Value label) {
    Value* slot = kernelSlot(self, kSlot);
    if (slot == nullptr || !(label.isNil() || String::accepts(label))) return Done::No;
    if (const Process* process = vm.scheduler.processes().fromObject(self)) {
        if constexpr (kSlot == Process::Route) {
            vm.profiler.noteRerouting(*process);
        } else {
            vm.profiler.noteRenaming(*process);
        }
    }
    vm.heap.store(self.asObject(), *slot, label);
    return Done::Yes;
}

}  // namespace

PrimitiveRows observationPrimitives() {
    static constexpr std::array kRows{
        primitive<dtrace>("dtrace"),
        primitive<dtraceEvent>("dtraceEvent"),
        primitive<profileStart>("profileStart"),
        primitive<profileStop>("profileStop"),
        primitive<valueStart>("valueStart"),
        primitive<valueStop>("valueStop"),
        primitive<valueReport>("valueReport"),
        primitive<profileInFormat>("profileInFormat"),
        primitive<profileForFile>("profileForFile"),
        primitive<processSetLabel<Process::Name>>("processSetName", Effect::PutsLast),
        primitive<processSetLabel<Process::Route>>("processSetRoute", Effect::PutsLast),
    };
    return kRows;
}

}  // namespace spyglass
