// `trace --calls`, of a script or of a running VM.
#include <fmt/core.h>
#include <fmt/format.h>
#include <poll.h>

#include <csignal>

#include "runtime/cli/interruptions.h"
#include "runtime/cli/trace_command.h"
#include "runtime/cli/trace_output.h"
#include "runtime/inspect/attach/client.h"
#include "runtime/inspect/debug/call_trace.h"
#include "runtime/inspect/debug/program_calls.h"

namespace spyglass {
namespace {

/// So that a careless pattern slows a server for only a moment.
constexpr std::int64_t kUsualLimitInRunningVm = 1000;

/// For the ends of the calls that have been shown, once the limit is reached.
constexpr auto kLongestWaitForEnds = std::chrono::seconds(1);

void sayIsFull(const debug::CallTraceRequest& request) {
    fmt::print(stderr, "spyglass: the trace is at its --limit of {} calls\n", request.limit);
}

int traceCallsOfScript(RunOptions options, const std::string& file,
                       const debug::CallTraceRequest& request, TraceOutput& output) {
    using News = debug::CallTrace::News;
    const std::vector<std::string> libraries = std::exchange(options.libraries, {});
    std::atomic<bool> isFull = false;
    const int status = withSession(options, [&](Session& session) {
        Output& own = session.vm().output;
        if (output.isStandardOutput()) own.setListener(&output);
        std::mutex writing;
        debug::ProgramCallTrace trace(session.vm(), request,
                                      [&](Vm& vm, News news, std::string_view line) {
                                          if (news == News::Full) isFull = true;
                                          if (output.isStandardOutput()) vm.output.flush();
                                          const std::lock_guard lock(writing);
                                          if (!output.write(line) && output.isStandardOutput())
                                              session.shutDown(SIGPIPE);
                                      });
        Outcome outcome = session.loadTogether(libraries);
        if (outcome.finished()) outcome = session.load(file);
        trace.leaveOthers(session.vm()).finish();
        own.flush();
        own.setListener(nullptr);
        return outcome;
    });
    if (isFull) sayIsFull(request);
    return status;
}

void traceCallsOfVm(const TraceOptions& trace, const debug::CallTraceRequest& request,
                    TraceOutput& output) {
    using attach::Kind;
    constexpr int kLongestWaitMs = 20;
    attach::Client client(attach::OsPid{trace.pids.front()});
    Interruptions interruptions{SIGINT, SIGTERM};
    client.send(Kind::Calls, request.limit,
                fmt::format("{}{}{}", request.showsValues ? 'v' : '-', request.asJson ? 'j' : '-',
                            request.patterns));
    Instant end = trace.seconds ? Clock::now() + fromSeconds(*trace.seconds) : Instant::max();
    while (Clock::now() < end && !interruptions.take()) {
        pollfd watched{client.descriptor(), POLLIN, 0};
        poll(&watched, 1, kLongestWaitMs);
        client.receive();
        while (const std::optional<attach::Message> message = client.take()) {
            if (message->kind == Kind::Notice) {
                sayIsFull(request);
                end = std::min(end, Clock::now() + kLongestWaitForEnds);
            } else if (message->kind == Kind::Dropped) {
                fmt::print(
                    stderr,
                    "spyglass: {} lines were dropped, as they came faster than they were read\n",
                    message->number);
            } else if (message->kind != Kind::Output || !output.write(message->text)) {
                return;
            }
        }
    }
}

}  // namespace

int traceCalls(const RunOptions& options, const TraceOptions& trace, const std::string& file,
               bool asJson) {
    const debug::CallTraceRequest request{
        .patterns = fmt::format("{}", fmt::join(trace.calls, "\n")),
        .showsValues = trace.showsValues,
        .asJson = asJson,
        .limit = trace.limit.value_or(file.empty() ? kUsualLimitInRunningVm : 0)};
    TraceOutput output(trace.outputFile);
    int status = 0;
    if (file.empty()) {
        traceCallsOfVm(trace, request, output);
    } else {
        status = traceCallsOfScript(options, file, request, output);
    }
    output.finish();
    if (status != kExitUsage) output.save();
    if (output.failure().empty()) return status;
    fmt::print(stderr, "spyglass: {}\n", output.failure());
    return kExitFailure;
}

}  // namespace spyglass
