#include "runtime/inspect/attach/process_reports.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/json.h"
#include "probes/support/report_text.h"
#include "vm/code/backtrace.h"
#include "vm/vm.h"

namespace spyglass::attach {
namespace {

constexpr std::size_t kMostCalls = 16;

std::string_view stateOf(const Process& process) {
    return kStateNames[stateIndexOf(process)];
}

std::int64_t numberOf(Pid pid) {
    return static_cast<std::int64_t>(pid);
}

std::string locationOf(const Activation& call) {
    return fmt::format("{} ({}:{})", call.code().name(), call.file().path(), call.position().line);
}

/// The innermost calls, and then an ellipsis if there are more.
std::vector<std::string> stackOf(const Process& process) {
    const Backtrace backtrace(process.stack.top(), kMostCalls + 1);
    std::vector<std::string> lines;
    std::ranges::transform(backtrace.calls(), std::back_inserter(lines), locationOf);
    if (lines.size() > kMostCalls) lines.back() = "...";
    return lines;
}

/// The innermost call in the user's code, if that is near the top.
std::string whereIs(const Process& process) {
    const Activation call = Backtrace(process.stack.top(), kMostCalls).blamed();
    return call ? locationOf(call) : "";
}

struct Candidate {
    std::int64_t weight;
    Pid pid;
    const Process* process;
};

/// Keeps those of the greatest weight, and among equals the oldest.
void keepFirst(std::size_t limit, std::vector<Candidate>& all) {
    const std::size_t count = std::min(limit, all.size());
    std::ranges::partial_sort(
        all, all.begin() + static_cast<std::ptrdiff_t>(count), {},
        [](const Candidate& each) { return std::pair(-each.weight, each.pid); });
    all.resize(count);
}

struct Selection {
    std::vector<Candidate> shown;
    std::size_t total;
};

Selection select(Vm& vm, std::size_t limit, std::string_view order) {
    const Instant now = vm.clock.now();
    const bool byTime = order == "cpu";
    const bool byMailbox = order == "mailbox";
    std::vector<Candidate> all;
    vm.scheduler.processes().forEach([&](const Process& each) {
        const std::int64_t mail = byMailbox ? each.mailbox.size() : 0;
        const std::int64_t weight = byTime ? each.timesAt(now).running.count() : mail;
        if (each.isAlive()) all.push_back({weight, each.pid, &each});
    });
    const std::size_t total = all.size();
    keepFirst(limit, all);
    return {std::move(all), total};
}

double millisecondsIn(Nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

}  // namespace

std::size_t stateIndexOf(const Process& process) {
    if (process.state == ProcessState::Running) return 0;
    if (process.state == ProcessState::Ready) return 1;
    if (process.state == ProcessState::Suspended) return 2;
    if (process.wait == Wait::Mail) return 3;
    if (process.wait == Wait::Outside) return process.awaitsWork ? 7 : 4;
    return process.wait == Wait::Nothing ? 5 : 6;
}

std::string printable(std::string_view text) {
    probes::ReportText quoted;
    quoted << probes::Quoted{text};
    return std::string(quoted.view().size() == text.size() + 2 ? text : quoted.view());
}

std::string listProcesses(Vm& vm, std::size_t limit, std::string_view order) {
    const auto [shown, total] = select(vm, limit, order);
    std::string text = "    PID  STATE      PRIORITY  MAILBOX      CPU ms  NAME\n";
    for (const Candidate& each : shown) {
        const Process& process = *each.process;
        text += fmt::format(
            "{:7}  {:9}  {:8}  {:7}  {:10.1f}  {}\n", numberOf(process.pid), stateOf(process),
            static_cast<int>(process.priority), process.mailbox.size(),
            millisecondsIn(process.timesAt(vm.clock.now()).running), printable(process.label()));
        for (const std::string& line : stackOf(process)) {
            text += fmt::format("{:11}{}\n", "", printable(line));
        }
    }
    if (total == shown.size()) return text;
    return text +
           fmt::format("and {} more processes: see --limit and --sort\n", total - shown.size());
}

std::string listProcessesAsJson(Vm& vm, std::size_t limit, std::string_view order) {
    const auto [shown, total] = select(vm, limit, order);
    const auto write = [&](const Candidate& each) {
        const Process& process = *each.process;
        return json::object({{"pid", numberOf(process.pid)},
                             {"name", process.label()},
                             {"state", stateOf(process)},
                             {"priority", static_cast<int>(process.priority)},
                             {"mailbox", process.mailbox.size()},
                             {"cpu_ns", process.timesAt(vm.clock.now()).running},
                             {"stack", json::list(stackOf(process))}});
    };
    const json::Members members{{"count", total},
                                {"instrumented", vm.instrumentation.isOn()},
                                {"processes", json::list(shown, write, json::kLines)}};
    return json::object(members).bytes + "\n";
}

std::string Ranking::next(Vm& vm, std::size_t limit) {
    const Totals now{vm.clock.now(), vm.idleTime,
                     vm.collector.totals(CollectionKind::Minor).time +
                         vm.collector.totals(CollectionKind::Major).time,
                     static_cast<std::int64_t>(vm.scheduler.lastMessageId())};
    std::vector<Usage> gains;
    std::vector<Candidate> all;
    Nanoseconds living{};
    vm.scheduler.processes().forEach([&](const Process& each) {
        if (!each.isAlive()) return;
        if (each.tableIndex >= usages_.size()) usages_.resize(each.tableIndex + 1);
        const ProcessTimes times = each.timesAt(now.time);
        const Usage usage{each.pid, times.running, times.ready, times.switches};
        Usage last = std::exchange(usages_[each.tableIndex], usage);
        if (last.pid != each.pid) last = {};
        gains.resize(each.tableIndex + 1);
        gains.back() = {each.pid, usage.running - last.running, usage.ready - last.ready,
                        usage.switches - last.switches};
        living += gains.back().running;
        all.push_back({gains.back().running.count(), each.pid, &each});
    });
    const std::optional<Totals> last = std::exchange(totals_, now);
    if (!last) return "";

    const Nanoseconds elapsed = std::max(now.time - last->time, Nanoseconds(1));
    const Nanoseconds busy = elapsed - (now.idle - last->idle);
    const auto share = [&](Nanoseconds time) {
        return 100 * millisecondsIn(std::max(time, Nanoseconds(0))) / millisecondsIn(elapsed);
    };
    const auto rate = [&](std::int64_t count) {
        return 1000 * static_cast<double>(count) / millisecondsIn(elapsed);
    };
    constexpr double kMegabyte = 1 << 20;
    std::string text = fmt::format(
        "Processes: {}   Messages: {:.0f}/s   Heap: {:.1f} MB{}\n"
        "Busy: {:.1f}%   Collector: {:.1f}%   Ended processes and scheduler: {:.1f}%\n\n"
        "    PID   CPU%  READY%   RUNS/s  MAILBOX  PRI  STATE      NAME                  WHERE\n",
        all.size(), rate(now.messages - last->messages),
        static_cast<double>(vm.heap.usedBytes()) / kMegabyte,
        vm.instrumentation.isOn() ? "   Slowed by a tracer of calls" : "", share(busy),
        share(now.collecting - last->collecting), share(busy - living));
    keepFirst(limit, all);
    for (const Candidate& each : all) {
        const Process& process = *each.process;
        const Usage& gain = gains[process.tableIndex];
        text += fmt::format("{:7}  {:5.1f}  {:6.1f}  {:7.0f}  {:7}  {:3}  {:9}  {:20}  {}\n",
                            numberOf(process.pid), share(gain.running), share(gain.ready),
                            rate(gain.switches), process.mailbox.size(),
                            static_cast<int>(process.priority), stateOf(process),
                            printable(process.label()), printable(whereIs(process)));
    }
    return text;
}

}  // namespace spyglass::attach
