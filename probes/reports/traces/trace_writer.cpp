#include "probes/reports/traces/trace_writer.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "probes/reports/traces/json_arguments.h"
#include "probes/reports/traces/timeline_writer.h"
#include "probes/support/pid_text.h"

namespace spyglass::probes {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{64} << 10;

/// `0.000012345 <0.1.0> process_run priority=40 waited_ns=210`, in seconds from the first event.
class TextWriter final : public TraceWriter {
public:
    TextWriter(Sink sink, VmCount vmCount) : TraceWriter(std::move(sink)), vmCount_(vmCount) {}

private:
    void addEvent(OsPid vm, const Record& record) override {
        if (!start_) start_ = record.time;
        const EventInfo& info = record.info();
        beginLine(vm, record.pid()) << info.name;
        for (std::size_t index = 1; index < info.arguments.size(); ++index) {
            out() << ' ' << info.arguments[index].name << '=';
            if (info.arguments[index].type == ArgumentType::Integer) {
                out() << record.integers[index];
            } else {
                out() << Quoted{record.texts[index]};
            }
        }
        if (record.isCut) out() << " (cut)";
        out() << '\n';
    }

    void addGap(OsPid vm, std::uint64_t count) override {
        beginLine(vm, 0) << "dropped count=" << static_cast<std::int64_t>(count) << '\n';
    }

    ReportText& beginLine(OsPid vm, std::int64_t pid) {
        out() << Decimal{(latest() - start_.value_or(latest())).count(), 9} << ' ';
        if (vmCount_ == VmCount::Several) out() << static_cast<std::int64_t>(vm) << ' ';
        return out() << '<' << isolateOf(pid) << '.' << numberInIsolate(pid) << ".0> ";
    }

    VmCount vmCount_;
    std::optional<std::chrono::nanoseconds> start_;
};

class JsonlWriter final : public TraceWriter {
public:
    using TraceWriter::TraceWriter;

private:
    void addEvent(OsPid vm, const Record& record) override {
        beginLine(vm, record.info().name) << JsonArguments{record} << "}\n";
    }

    void addGap(OsPid vm, std::uint64_t count) override {
        beginLine(vm, "dropped") << R"("pid":0,"count":)" << static_cast<std::int64_t>(count)
                                 << "}\n";
    }

    ReportText& beginLine(OsPid vm, std::string_view probe) {
        return out() << R"({"probe":")" << probe << R"(","time_ns":)" << latest().count()
                     << R"(,"os_pid":)" << static_cast<std::int64_t>(vm) << ',';
    }
};

/// `name count` for each probe that fired, the most frequent first.
class CountWriter final : public TraceWriter {
public:
    using TraceWriter::TraceWriter;

    void addCount(Event event, std::int64_t count) override {
        counts_.at(static_cast<std::size_t>(event)) += count;
    }

private:
    void addEvent(OsPid /*vm*/, const Record& record) override { addCount(record.event, 1); }

    void addGap(OsPid /*vm*/, std::uint64_t /*count*/) override {}

    void addEnding() override {
        const auto countOf = [&](const EventInfo& info) {
            return counts_[static_cast<std::size_t>(info.event)];
        };
        std::vector<EventInfo> events(allEvents().begin(), allEvents().end());
        std::ranges::sort(events, {}, [&](const EventInfo& info) {
            return std::pair(-countOf(info), info.name);
        });
        for (const EventInfo& each : events) {
            if (countOf(each) > 0) out() << each.name << ' ' << countOf(each) << '\n';
        }
        if (dropCount() > 0) out() << "dropped " << static_cast<std::int64_t>(dropCount()) << '\n';
    }

    std::array<std::int64_t, kEventCount> counts_{};
};

}  // namespace

std::unique_ptr<TraceWriter> TraceWriter::make(TraceFormat format, EventSet events, Sink sink,
                                               VmCount vmCount) {
    switch (format) {
        case TraceFormat::Text: return std::make_unique<TextWriter>(std::move(sink), vmCount);
        case TraceFormat::Counts: return std::make_unique<CountWriter>(std::move(sink));
        case TraceFormat::Jsonl: return std::make_unique<JsonlWriter>(std::move(sink));
        case TraceFormat::Perfetto: return makeTimelineWriter(events, std::move(sink));
    }
    __builtin_unreachable();
}

void TraceWriter::write(OsPid vm, const Record& record) {
    latest_ = record.time;
    addEvent(vm, record);
    if (out_.view().size() >= kChunkBytes) flush();
}

void TraceWriter::noteDropped(OsPid vm, std::uint64_t count) {
    if (count == 0) return;
    dropCount_ += count;
    addGap(vm, count);
}

void TraceWriter::flush() {
    if (!hasFailed_ && !out_.view().empty()) hasFailed_ = !sink_(out_.view());
    out_.clear();
}

void TraceWriter::finish() {
    if (std::exchange(isFinished_, true)) return;
    addEnding();
    flush();
}

}  // namespace spyglass::probes
