#include "runtime/cli/trace_command.h"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#include "probes/events/event_buffer.h"
#include "probes/events/selection.h"
#include "probes/support/file_extension.h"
#include "probes/support/signal_mask.h"
#include "runtime/cli/script_report.h"
#include "runtime/cli/trace_output.h"
#include "runtime/isolates/other_events.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

using probes::EventSet;
using probes::TraceFormat;
using probes::TraceWriter;

/// Traces a session's VM for as long as it lives, and then completes the report. The VM's thread
/// only copies each event. Another formats it, and the VM waits if that one falls behind.
class ScriptTracer {
public:
    ScriptTracer(Session& session, EventSet events, TraceWriter& writer, TraceOutput& output)
        : others_(std::make_shared<isolates::OtherEvents>(events, probes::WhenFull::Wait)),
          company_(session.vm(), others_),
          session_(session),
          writer_(writer),
          output_(output) {
        const io::SignalMask forNewThread(io::allSignals());
        thread_ = std::thread([this] { writeUntilDone(); });
        if (output.isStandardOutput()) session.vm().output.setListener(&output);
        session.vm().probes.subscribe(buffer_, events);
    }
    ScriptTracer(const ScriptTracer&) = delete;
    ScriptTracer& operator=(const ScriptTracer&) = delete;

    ~ScriptTracer() {
        Vm& vm = session_.vm();
        try {
            company_.dismiss(vm).finish();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "spyglass: the trace may lack its end: %s\n", error.what());
        }
        announceStop(vm);
        vm.probes.unsubscribe(buffer_);
        vm.output.flush();
        vm.output.setListener(nullptr);
        isDone_ = true;
        buffer_.wakeReader();
        thread_.join();

        // A process may have changed its name since it was spawned.
        vm.scheduler.processes().forEach([&](const Process& each) {
            writer_.nameProcess(osPid_, static_cast<std::int64_t>(each.pid), each.label());
        });
        writer_.finish();
        output_.finish();
    }

private:
    static constexpr std::size_t kBufferBytes = std::size_t{1} << 20;
    static constexpr auto kLongestDelay = std::chrono::milliseconds(20);

    void writeUntilDone() {
        std::string bytes;
        bool isLastRound = false;
        while (!isLastRound) {
            if (bytes.size() < kBufferBytes / 4) buffer_.sleepFor(kLongestDelay);
            isLastRound = isDone_;
            bytes.clear();
            buffer_.drain(bytes);
            others_->mergeInto(bytes);
            if (!writer_.hasFailed()) write(bytes);
        }
    }

    void write(std::string_view bytes) {
        while (const auto record = probes::takeRecord(bytes)) {
            writer_.write(osPid_, *record);
        }
        writer_.flush();
        // So `spyglass trace … | head` ends, as any program does whose output has gone.
        if (writer_.hasFailed() && output_.isStandardOutput()) session_.shutDown(SIGPIPE);
    }

    probes::EventBuffer buffer_{probes::WhenFull::Wait, kBufferBytes};
    std::shared_ptr<isolates::OtherEvents> others_;
    isolates::Company company_;
    Session& session_;
    TraceWriter& writer_;
    TraceOutput& output_;
    std::thread thread_;
    probes::OsPid osPid_{getpid()};
    std::atomic<bool> isDone_ = false;
};

int traceScript(RunOptions options, const std::string& file, EventSet events, TraceWriter& writer,
                TraceOutput& output, bool& wasRead) {
    const std::vector<std::string> libraries = std::exchange(options.libraries, {});
    return withSession(options, [&](Session& session) {
        const ScriptTracer tracer(session, events, writer, output);
        Outcome outcome = libraries.empty() ? Outcome{} : session.loadTogether(libraries);
        if (outcome.finished()) outcome = session.load(file);
        wasRead = outcome.kind != Outcome::Kind::Failed || outcome.status != kExitUsage;
        return outcome;
    });
}

EventSet eventsOf(const TraceOptions& trace) {
    EventSet events = trace.probes.empty() ? probes::usualEvents() : EventSet();
    for (const std::string& globs : trace.probes) {
        events |= probes::selectEvents(globs);
    }
    return events;
}

TraceFormat formatOf(const TraceOptions& trace) {
    const std::string extension =
        trace.counts ? io::checkedExtensionOf(trace.outputFile, {".txt"})
                     : io::checkedExtensionOf(trace.outputFile,
                                              {".txt", ".jsonl", ".ndjson", ".json", ".perfetto"});
    if (trace.format.empty()) {
        if (extension == ".jsonl" || extension == ".ndjson") return TraceFormat::Jsonl;
        if (extension == ".json" || extension == ".perfetto") return TraceFormat::Perfetto;
    }
    if (trace.format.empty() || trace.format == "text") {
        return trace.counts ? TraceFormat::Counts : TraceFormat::Text;
    }
    if (trace.format != "jsonl" && trace.format != "perfetto") {
        throw std::invalid_argument(
            fmt::format("--format is text, jsonl or perfetto, not {:?}", trace.format));
    }
    if (trace.counts) {
        throw std::invalid_argument("--count prints text, so leave out --format " + trace.format);
    }
    return trace.format == "jsonl" ? TraceFormat::Jsonl : TraceFormat::Perfetto;
}

void checkSubject(const RunOptions& options, const TraceOptions& trace, const std::string& file) {
    if (file.empty() == trace.pids.empty()) {
        throw std::invalid_argument(
            "trace takes either a FILE to run, or the --pid of a running VM");
    }
    if (trace.seconds && !file.empty()) {
        throw std::invalid_argument("--seconds goes with --pid. A FILE is traced until it ends");
    }
    checkScriptAndOutput(options, file, trace.outputFile);
}

}  // namespace

int traceCommand(const RunOptions& options, const TraceOptions& trace, const std::string& file) {
    checkSubject(options, trace, file);
    const EventSet events = eventsOf(trace);
    const TraceFormat format = formatOf(trace);
    if (!trace.calls.empty()) {
        if (format == TraceFormat::Perfetto || trace.pids.size() > 1) {
            throw std::invalid_argument("--calls writes text or jsonl, and takes one --pid");
        }
        return traceCalls(options, trace, file, format == TraceFormat::Jsonl);
    }
    TraceOutput output(trace.outputFile);
    if (format == TraceFormat::Perfetto && output.isStandardOutput() && !file.empty()) {
        output.holdBack();
    }
    const auto writer = TraceWriter::make(
        format, events, [&](std::string_view lines) { return output.write(lines); },
        trace.pids.size() > 1 ? probes::VmCount::Several : probes::VmCount::One);

    const EventSet heard = events | writer->alsoNeeds();
    int status = 0;
    bool wasRead = true;
    try {
        if (file.empty()) {
            traceRunningVms(trace, heard, *writer);
        } else {
            status = traceScript(options, file, heard, *writer, output, wasRead);
        }
    } catch (...) {
        writer->finish();
        throw;
    }
    writer->finish();
    if (wasRead) output.save();

    if (writer->dropCount() > 0) {
        fmt::print(stderr,
                   "spyglass: {} events were dropped, as they came faster than they could "
                   "be written. Trace fewer --probes\n",
                   writer->dropCount());
    }
    if (output.failure().empty()) return status;
    fmt::print(stderr, "spyglass: {}\n", output.failure());
    return kExitFailure;
}

}  // namespace spyglass
