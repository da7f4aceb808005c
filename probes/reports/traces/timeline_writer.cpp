// A VM is one of the format's processes, and a guest process is one of its threads, or tracks.
// Slices on a track must nest. A call may outlast a turn on the processor, and a turn a call, so
// each process has a second track for its calls.
//
// A slice is written when it ends, and only the open ones are kept. Where the trace begins, ends or
// has a gap, slices are clipped.
#include "probes/reports/traces/timeline_writer.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "probes/events/selection.h"
#include "probes/reports/traces/json_arguments.h"
#include "probes/support/pid_text.h"

namespace spyglass::probes {
namespace {

using Time = std::chrono::nanoseconds;

enum class Track : std::int64_t {};

constexpr std::int64_t kNone = std::numeric_limits<std::int64_t>::max();

Track callTrackOf(std::int64_t pid) {
    constexpr std::uint64_t kOffset = 1'000'000'000;
    return static_cast<Track>(static_cast<std::uint64_t>(pid) + kOffset);
}

/// Two events that bound a slice.
struct SliceKind {
    Event opener;
    Event closer;
    std::string_view category;
    bool isCall = false;
};

constexpr std::array kSliceKinds{
    SliceKind{Event::ProcessRun, Event::ProcessStop, "running"},
    SliceKind{Event::SchedulerIdle, Event::SchedulerWake, "idle"},
    SliceKind{Event::GcStart, Event::GcDone, "gc"},
    SliceKind{Event::MethodEntry, Event::MethodReturn, "method", true},
    SliceKind{Event::PrimitiveEntry, Event::PrimitiveReturn, "primitive", true},
};

std::string sliceName(const SliceKind& kind, const Record& record) {
    if (kind.isCall) return std::string(record.texts[1]).append(">>").append(record.texts[2]);
    if (kind.opener == Event::GcStart) return std::string(record.texts[1]).append(" gc");
    return std::string(kind.category);
}

struct Slice {
    const SliceKind* kind;
    std::string name;
    Time start;
    std::string arguments;
};

struct VmTimeline {
    OsPid osPid{};
    std::uint64_t flowBase = 0;         ///< Keeps its message ids apart from another VM's.
    std::optional<Time> unbrokenSince;  ///< Its first event since the last gap.
    Time latest{};
    std::map<Track, std::vector<Slice>> open;

    // Pids and message ids only grow, so the first of each divides what the trace has seen begin.
    std::int64_t firstSpawned = kNone;
    std::int64_t firstSent = kNone;
    std::unordered_set<std::int64_t> namedElders;
};

class TimelineWriter final : public TraceWriter {
public:
    TimelineWriter(EventSet events, Sink sink);

    [[nodiscard]] EventSet alsoNeeds() const override { return setOf({Event::ProcessSpawn}); }
    void nameProcess(OsPid osPid, std::int64_t pid, std::string_view name) override;

private:
    void addEvent(OsPid osPid, const Record& record) override;
    void addGap(OsPid osPid, std::uint64_t count) override;
    void addEnding() override;

    VmTimeline& timelineOf(OsPid osPid);
    void nameTrack(const VmTimeline& vm, Track track, std::string_view name, std::uint64_t place);
    void addMessage(VmTimeline& vm, const Record& record);
    void addInstant(const VmTimeline& vm, const Record& record);
    void open(VmTimeline& vm, Track track, const SliceKind& kind, const Record& record);
    void close(VmTimeline& vm, Track track, const SliceKind& kind, const Record& record);
    void closeAll(VmTimeline& vm);
    void closeTop(const VmTimeline& vm, Track track, std::vector<Slice>& slices,
                  const Record* closer = nullptr);
    std::string argumentsOf(const Record& record);
    ReportText& begin(char phase, const VmTimeline& vm, Track track, Time time);

    EventSet events_;
    std::array<const SliceKind*, kEventCount> sliceKinds_{};  ///< Those with both ends traced.
    bool showsCalls_ = false;
    bool isFirst_ = true;
    std::map<OsPid, VmTimeline> vms_;
    ReportText scratch_;
};

TimelineWriter::TimelineWriter(EventSet events, Sink sink)
    : TraceWriter(std::move(sink)), events_(events) {
    for (const SliceKind& kind : kSliceKinds) {
        if (!contains(events, kind.opener) || !contains(events, kind.closer)) continue;
        sliceKinds_[static_cast<std::size_t>(kind.opener)] = &kind;
        sliceKinds_[static_cast<std::size_t>(kind.closer)] = &kind;
        showsCalls_ = showsCalls_ || kind.isCall;
    }
    out() << R"({"displayTimeUnit":"ns","traceEvents":[)" << '\n';
}

void TimelineWriter::nameProcess(OsPid osPid, std::int64_t pid, std::string_view name) {
    VmTimeline& vm = timelineOf(osPid);
    if (pid < vm.firstSpawned) vm.namedElders.insert(pid);
    const std::uint64_t place = 2 * static_cast<std::uint64_t>(pid);
    nameTrack(vm, Track{pid}, name, place);
    if (showsCalls_ && pid != 0) {
        nameTrack(vm, callTrackOf(pid), std::string(name).append(" (calls)"), place + 1);
    }
}

void TimelineWriter::addEvent(OsPid osPid, const Record& record) {
    VmTimeline& vm = timelineOf(osPid);
    vm.latest = std::max(vm.latest, record.time);
    if (!vm.unbrokenSince) vm.unbrokenSince = vm.latest;

    const std::int64_t pid = record.pid();
    if (record.event == Event::ProcessSpawn) {
        vm.firstSpawned = std::min(vm.firstSpawned, pid);
        nameProcess(osPid, pid, record.texts[3]);
    } else if (pid < vm.firstSpawned && !vm.namedElders.contains(pid)) {
        nameProcess(osPid, pid, pid == 0 ? "VM" : pidText(pid));
    }
    if (!contains(events_, record.event)) return;

    if (const SliceKind* kind = sliceKinds_[static_cast<std::size_t>(record.event)]) {
        const Track track = kind->isCall ? callTrackOf(pid) : Track{pid};
        if (record.event == kind->opener) {
            open(vm, track, *kind, record);
        } else {
            close(vm, track, *kind, record);
        }
    } else if (record.event == Event::MessageSend || record.event == Event::MessageReceive) {
        addMessage(vm, record);
    } else {
        addInstant(vm, record);
    }
}

void TimelineWriter::addGap(OsPid osPid, std::uint64_t count) {
    VmTimeline& vm = timelineOf(osPid);
    closeAll(vm);
    vm.unbrokenSince.reset();
    begin('i', vm, Track{0}, std::max(vm.latest, latest()))
        << R"(,"s":"p","name":"dropped","args":{"count":)" << static_cast<std::int64_t>(count)
        << "}}\n";
}

void TimelineWriter::addEnding() {
    for (auto& [osPid, vm] : vms_) {
        closeAll(vm);
    }
    out() << R"(],"otherData":{"dropped":)" << static_cast<std::int64_t>(dropCount()) << "}}\n";
}

VmTimeline& TimelineWriter::timelineOf(OsPid osPid) {
    constexpr unsigned kMessageIdBits = 44;
    const auto [place, isNew] = vms_.try_emplace(osPid);
    VmTimeline& vm = place->second;
    if (isNew) {
        vm.osPid = osPid;
        vm.flowBase = (vms_.size() - 1) << kMessageIdBits;
        begin('M', vm, Track{0}, {})
            << R"(,"name":"process_name","args":{"name":"spyglass"}})" << '\n';
    }
    return vm;
}

void TimelineWriter::nameTrack(const VmTimeline& vm, Track track, std::string_view name,
                               std::uint64_t place) {
    begin('M', vm, track, {}) << R"(,"name":"thread_name","args":{"name":)" << JsonString{name}
                              << "}}\n";
    if (!showsCalls_) return;
    begin('M', vm, track, {}) << R"(,"name":"thread_sort_index","args":{"sort_index":)"
                              << static_cast<std::int64_t>(place) << "}}\n";
}

/// An arrow can be tied only to a slice, so each end gets one of no length.
void TimelineWriter::addMessage(VmTimeline& vm, const Record& record) {
    const Track track{record.pid()};
    begin('X', vm, track, vm.latest) << R"(,"dur":0,"cat":"message","name":")" << record.info().name
                                     << R"(","args":{)" << JsonArguments{record} << "}}\n";
    const std::int64_t id = record.integers[2];
    const bool isSend = record.event == Event::MessageSend;
    if (isSend) vm.firstSent = std::min(vm.firstSent, id);
    if (id < vm.firstSent || !contains(events_, Event::MessageReceive)) return;
    begin(isSend ? 's' : 'f', vm, track, vm.latest)
        << R"(,"cat":"message","name":"message","bp":"e","id":)"
        << static_cast<std::int64_t>(vm.flowBase + static_cast<std::uint64_t>(id)) << "}\n";
}

void TimelineWriter::addInstant(const VmTimeline& vm, const Record& record) {
    begin('i', vm, Track{record.pid()}, vm.latest)
        << R"(,"s":"t","cat":"event","name":")" << record.info().name << R"(","args":{)"
        << JsonArguments{record} << "}}\n";
}

void TimelineWriter::open(VmTimeline& vm, Track track, const SliceKind& kind,
                          const Record& record) {
    std::vector<Slice>& slices = vm.open[track];
    if (!kind.isCall && !slices.empty()) closeTop(vm, track, slices);  // Its end was dropped.
    slices.push_back({&kind, sliceName(kind, record), vm.latest, argumentsOf(record)});
}

void TimelineWriter::close(VmTimeline& vm, Track track, const SliceKind& kind,
                           const Record& record) {
    const std::string name = sliceName(kind, record);
    const auto matches = [&](const Slice& each) { return each.kind == &kind && each.name == name; };
    std::vector<Slice>& slices = vm.open[track];
    if (slices.empty()) slices.push_back({&kind, name, *vm.unbrokenSince, argumentsOf(record)});
    if (std::none_of(slices.rbegin(), slices.rend(), matches)) {
        addInstant(vm, record);
        return;
    }
    while (!matches(slices.back())) {
        closeTop(vm, track, slices);
    }
    closeTop(vm, track, slices, kind.isCall ? nullptr : &record);
    if (slices.empty()) vm.open.erase(track);
}

void TimelineWriter::closeAll(VmTimeline& vm) {
    for (auto& [track, slices] : vm.open) {
        while (!slices.empty()) {
            closeTop(vm, track, slices);
        }
    }
    vm.open.clear();
}

void TimelineWriter::closeTop(const VmTimeline& vm, Track track, std::vector<Slice>& slices,
                              const Record* closer) {
    const Slice& slice = slices.back();
    begin('X', vm, track, slice.start)
        << R"(,"dur":)" << Decimal{(vm.latest - slice.start).count(), 3} << R"(,"cat":")"
        << slice.kind->category << R"(","name":)" << JsonString{slice.name} << R"(,"args":{)"
        << slice.arguments;
    if (closer != nullptr) out() << R"(,"end":{)" << JsonArguments{*closer} << '}';
    out() << "}}\n";
    slices.pop_back();
}

std::string TimelineWriter::argumentsOf(const Record& record) {
    scratch_.clear();
    return std::string((scratch_ << JsonArguments{record}).view());
}

/// The comma leads, so that each line is whole when it is written.
ReportText& TimelineWriter::begin(char phase, const VmTimeline& vm, Track track, Time time) {
    out() << (std::exchange(isFirst_, false) ? ' ' : ',') << R"({"ph":")" << phase << R"(","pid":)"
          << static_cast<std::int64_t>(vm.osPid) << R"(,"tid":)"
          << static_cast<std::int64_t>(track);
    return out() << R"(,"ts":)" << Decimal{time.count(), 3};
}

}  // namespace

std::unique_ptr<TraceWriter> makeTimelineWriter(EventSet events, TraceWriter::Sink sink) {
    return std::make_unique<TimelineWriter>(events, std::move(sink));
}

}  // namespace spyglass::probes
