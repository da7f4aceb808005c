// Turns the events of one or more VMs into a report, as they come.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "probes/events/record.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {

/// Which VM: its process id in the operating system.
enum class OsPid : std::int32_t {};

enum class TraceFormat : std::uint8_t { Text, Counts, Jsonl, Perfetto };

enum class VmCount : bool { One, Several };

class TraceWriter {
public:
    /// Takes the next whole lines of the report. Answers false if it can take no more.
    using Sink = std::function<bool(std::string_view)>;

    /// `events` are those that the user asked for.
    static std::unique_ptr<TraceWriter> make(TraceFormat format, EventSet events, Sink sink,
                                             VmCount vmCount = VmCount::One);

    explicit TraceWriter(Sink sink) : sink_(std::move(sink)) {}
    TraceWriter(const TraceWriter&) = delete;
    TraceWriter& operator=(const TraceWriter&) = delete;
    virtual ~TraceWriter() = default;

    /// What the format must hear besides those, though it does not show them.
    [[nodiscard]] virtual EventSet alsoNeeds() const { return {}; }

    /// Each VM's events must come in the order in which they fired.
    void write(OsPid vm, const Record& record);

    /// That many more of a VM's events were lost, about here. A count of 0 is ignored.
    void noteDropped(OsPid vm, std::uint64_t count);

    /// For events that a VM has only counted.
    virtual void addCount(Event /*event*/, std::int64_t /*count*/) {}

    /// For a process that was spawned before the trace began.
    virtual void nameProcess(OsPid /*vm*/, std::int64_t /*pid*/, std::string_view /*name*/) {}

    /// Gives the sink all that is ready. Call it before a pause, so that a live trace stays live.
    void flush();

    /// Completes the report, unless that has been done.
    void finish();

    [[nodiscard]] bool hasFailed() const { return hasFailed_; }
    [[nodiscard]] std::uint64_t dropCount() const { return dropCount_; }

protected:
    virtual void addEvent(OsPid vm, const Record& record) = 0;
    virtual void addGap(OsPid vm, std::uint64_t count) = 0;
    virtual void addEnding() {}

    /// What the sink has yet to get.
    [[nodiscard]] ReportText& out() { return out_; }

    /// The time of the last event.
    [[nodiscard]] std::chrono::nanoseconds latest() const { return latest_; }

private:
    Sink sink_;
    ReportText out_;
    std::chrono::nanoseconds latest_{};
    std::uint64_t dropCount_ = 0;
    bool hasFailed_ = false;
    bool isFinished_ = false;
};

}  // namespace spyglass::probes
