#include "runtime/inspect/attach/process_reports.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/json.h"
#include "probes/support/pid_text.h"
#include "probes/support/report_text.h"
#include "runtime/inspect/attach/protocol.h"
#include "runtime/inspect/debug/waits.h"
#include "runtime/isolates/visits.h"
#include "vm/code/backtrace.h"
#include "vm/vm.h"

namespace spyglass::attach {
namespace {

constexpr std::size_t kMostCalls = 16;
constexpr std::size_t kMostRanked = 1000;

/// What it costs to write a process's row, in the units of a Batch.
constexpr std::size_t kWorkOfRow = 16;

std::int64_t numberOf(Pid pid) {
    return static_cast<std::int64_t>(pid);
}

std::string locationOf(const Activation& call) {
    return fmt::format("{} ({}:{})", call.code().name(), call.file().path(), call.position().line);
}

struct Candidate {
    std::int64_t weight;
    Pid pid;
    const Process* process;
    Nanoseconds ready{};  ///< This and the next are what `top` shows beside the weight.
    std::int64_t switches = 0;

    [[nodiscard]] bool isAlive() const { return process->pid == pid && process->isAlive(); }
};

/// Keeps those of the greatest weight, and among equals the oldest.
class Shortlist {
public:
    explicit Shortlist(std::size_t limit) : limit_(limit) {}

    /// Answers the work that it took.
    std::size_t consider(const Candidate& candidate) {
        if (heap_.size() == limit_) {
            if (limit_ == 0 || !precedes(candidate, heap_.front())) return 1;
            takeLast();
        }
        heap_.push_back(candidate);
        std::ranges::push_heap(heap_, precedes);
        return 4;
    }

    [[nodiscard]] bool isEmpty() const { return heap_.empty(); }

    Candidate takeLast() {
        std::ranges::pop_heap(heap_, precedes);
        const Candidate last = heap_.back();
        heap_.pop_back();
        return last;
    }

private:
    static bool precedes(const Candidate& left, const Candidate& right) {
        return std::pair(-left.weight, left.pid) < std::pair(-right.weight, right.pid);
    }

    std::size_t limit_;
    std::deque<Candidate> heap_;
};

double millisecondsIn(Nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

std::string rowAsText(Vm& vm, const Process& process, Instant now) {
    std::string text = fmt::format(
        "{:>7}  {:9}  {:8}  {:7}  {:10.1f}  {}\n", probes::shortPidText(numberOf(process.pid)),
        stateOf(process), static_cast<int>(process.priority), process.mailbox.size(),
        millisecondsIn(process.timesAt(now).running), printable(process.label()));
    if (const std::string obstacle = debug::obstacleOf(vm, process).text; !obstacle.empty()) {
        text += fmt::format("{:9}waits for {}\n", "", printable(obstacle));
    }
    if (const std::vector<Pid> cycle = debug::cycleThrough(vm, process); !cycle.empty()) {
        text += fmt::format("{:9}is in a cycle: {}\n", "", debug::describeCycle(cycle));
    }
    for (const std::string& line : stackOf(process)) {
        text += fmt::format("{:11}{}\n", "", printable(line));
    }
    return text;
}

std::string rowAsJson(Vm& vm, const Process& process, const Choice& choice) {
    const std::string obstacle = debug::obstacleOf(vm, process).text;
    const std::vector<Pid> cycle = debug::cycleThrough(vm, process);
    return json::object({{"pid", numberOf(process.pid)},
                         {"isolate", probes::isolateOf(numberOf(process.pid))},
                         {"name", process.label()},
                         {"state", stateOf(process)},
                         {"priority", static_cast<int>(process.priority)},
                         {"mailbox", process.mailbox.size()},
                         {"cpu_ns", process.timesAt(vm.clock.now()).running},
                         {"recent_ns", choice.recent ? choice.recent(vm, process) : json::Text()},
                         {"waits_for", obstacle.empty() ? json::Text() : obstacle},
                         {"cycle", cycle.empty() ? json::Text() : json::list(cycle, numberOf)},
                         {"stack", json::list(stackOf(process))}})
        .bytes;
}

/// Only the clock of the process that is running needs to be read.
Nanoseconds runningTimeOf(const Vm& vm, const Process& process) {
    if (process.state != ProcessState::Running) return process.times.running;
    return process.timesAt(vm.clock.now()).running;
}

}  // namespace

std::vector<std::string> stackOf(const Process& process) {
    const Backtrace backtrace(process.stack.top(), kMostCalls + 1);
    std::vector<std::string> lines;
    std::ranges::transform(backtrace.calls(), std::back_inserter(lines), locationOf);
    if (lines.size() > kMostCalls) lines.back() = "...";
    return lines;
}

std::string whereIs(const Process& process) {
    const Activation call = Backtrace(process.stack.top(), kMostCalls).blamed();
    return call ? locationOf(call) : "";
}

Choice Choice::by(std::string_view order) {
    if (order == "cpu")
        return {[](Vm& vm, const Process& each) { return runningTimeOf(vm, each).count(); }};
    return {[byMailbox = order == "mailbox"](Vm& /*vm*/, const Process& each) {
        return byMailbox ? each.mailbox.size() : 0;
    }};
}

std::size_t stateIndexOf(const Process& process) {
    if (process.state == ProcessState::Running) return 0;
    if (process.state == ProcessState::Ready) return 1;
    if (process.state == ProcessState::Suspended) return 2;
    if (process.outsideCall != OutsideCall::None)
        return 7 + static_cast<std::size_t>(process.outsideCall);
    if (process.wait == Wait::Mail) return 3;
    if (process.wait == Wait::Outside) return process.awaitsWork ? 7 : 4;
    return process.wait == Wait::Nothing ? 5 : 6;
}

std::string printable(std::string_view text) {
    probes::ReportText quoted;
    quoted << probes::Quoted{text};
    return std::string(quoted.view().size() == text.size() + 2 ? text : quoted.view());
}

Batched Listing::take(Vm& vm, std::size_t limit, Choice choice) {
    std::map<isolates::IsolateId, Listing> parts;
    const std::function work = [limit, choice, form = form_](Vm& each, Listing& part) {
        return part.takeOwn(each, limit, choice, form);
    };
    co_yield isolates::gather(vm, work, parts);
    for (auto& each : parts) {
        co_yield absorb(each.second, limit);
    }
}

Batched Listing::absorb(Listing& other, std::size_t limit) {
    total_ += other.total_;
    isInstrumented_ |= other.isInstrumented_;
    if (rows_.empty()) rows_.swap(other.rows_);
    if (other.rows_.empty()) co_return;
    std::deque<Row> own = std::exchange(rows_, {});
    while (rows_.size() < limit && !(own.empty() && other.rows_.empty())) {
        const bool isOwn =
            other.rows_.empty() || (!own.empty() && own.front().place < other.rows_.front().place);
        std::deque<Row>& source = isOwn ? own : other.rows_;
        rows_.push_back(std::move(source.front()));
        source.pop_front();
        co_yield 1;
    }
}

Batched Listing::takeOwn(Vm& vm, std::size_t limit, Choice choice, Form form) {
    ProcessTable& processes = vm.scheduler.processes();
    Shortlist shown(limit);
    for (std::size_t index = 0, end = processes.size(); index < end; ++index) {
        std::size_t work = 1;
        if (const Process* each = processes.livingAt(index)) {
            const std::optional<std::int64_t> weight = choice.weigh(vm, *each);
            work += choice.work + (weight ? shown.consider({*weight, each->pid, each}) : 0);
            total_ += weight ? 1U : 0U;
        }
        co_yield work;
    }
    const auto write = [&](const Process& each) {
        return form == Form::Json ? rowAsJson(vm, each, choice)
                                  : rowAsText(vm, each, vm.clock.now());
    };
    for (std::size_t bytes = 0; !shown.isEmpty();) {
        if (const Candidate each = shown.takeLast(); each.isAlive()) {
            rows_.push_front({{-each.weight, each.pid}, write(*each.process)});
            bytes += rows_.front().text.size();
        } else {
            total_ -= 1;
        }
        if (bytes > kLongestText) throw AttachError("the answer is over 32 MB. Lower --limit");
        co_yield kWorkOfRow;
    }
    isInstrumented_ = vm.instrumentation.isOn();
}

std::string Listing::text() const {
    if (form_ == Form::Json) {
        const json::Members members{
            {"count", total_},
            {"instrumented", isInstrumented_},
            {"processes",
             json::list(
                 rows_, [](const Row& row) { return json::verbatim(row.text); }, json::kLines)}};
        return json::object(members).bytes + "\n";
    }
    std::string text = "    PID  STATE      PRIORITY  MAILBOX      CPU ms  NAME\n";
    for (const Row& row : rows_) {
        text += row.text;
    }
    if (total_ == rows_.size()) return text;
    return text +
           fmt::format("and {} more processes: see --limit and --sort\n", total_ - rows_.size());
}

Batched Ranking::next(Vm& vm, std::size_t limit, std::string& text) {
    vm.scheduler.timeWakes();
    const Totals now{vm.clock.now(), vm.idleTime,
                     vm.collector.totals(CollectionKind::Minor).time +
                         vm.collector.totals(CollectionKind::Major).time,
                     static_cast<std::int64_t>(vm.scheduler.lastMessageId())};
    ProcessTable& processes = vm.scheduler.processes();
    Shortlist shown(std::min(limit, kMostRanked));
    std::size_t count = 0;
    Nanoseconds living{};
    const auto consider = [&](const Process& each) {
        const bool isBlocked = each.state == ProcessState::Waiting;
        const ProcessTimes times = isBlocked ? each.times : each.timesAt(vm.clock.now());
        const Usage usage{each.pid, times.running, times.ready, times.switches};
        Usage last = std::exchange(usages_[each.tableIndex], usage);
        if (last.pid != each.pid) last = {};
        count += 1;
        living += usage.running - last.running;
        return shown.consider({(usage.running - last.running).count(), each.pid, &each,
                               usage.ready - last.ready, usage.switches - last.switches});
    };
    for (std::size_t index = 0, end = processes.size(); index < end; ++index) {
        const Process* each = processes.livingAt(index);
        const std::size_t work = each == nullptr ? 1 : consider(*each);
        co_yield work;
    }
    const std::optional<Totals> last = std::exchange(totals_, now);
    if (!last) co_return;

    const Nanoseconds elapsed = std::max(now.time - last->time, Nanoseconds(1));
    const Nanoseconds busy = elapsed - (now.idle - last->idle);
    const auto share = [&](Nanoseconds time) {
        return 100 * millisecondsIn(std::max(time, Nanoseconds(0))) / millisecondsIn(elapsed);
    };
    const auto rate = [&](std::int64_t number) {
        return 1000 * static_cast<double>(number) / millisecondsIn(elapsed);
    };
    constexpr double kMegabyte = 1 << 20;
    text = fmt::format(
        "Processes: {}   Messages: {:.0f}/s   Heap: {:.1f} MB{}\n"
        "Busy: {:.1f}%   Collector: {:.1f}%   Ended processes and scheduler: {:.1f}%\n\n"
        "    PID   CPU%  READY%   RUNS/s  MAILBOX  PRI  STATE      NAME                  WHERE\n",
        count, rate(now.messages - last->messages),
        static_cast<double>(vm.heap.usedBytes()) / kMegabyte,
        vm.instrumentation.isOn() ? "   Slowed by a tracer of calls" : "", share(busy),
        share(now.collecting - last->collecting), share(busy - living));
    const auto rowOf = [&](const Candidate& each) {
        const Process& process = *each.process;
        return fmt::format("{:>7}  {:5.1f}  {:6.1f}  {:7.0f}  {:7}  {:3}  {:9}  {:20}  {}\n",
                           probes::shortPidText(numberOf(process.pid)),
                           share(Nanoseconds(each.weight)), share(each.ready), rate(each.switches),
                           process.mailbox.size(), static_cast<int>(process.priority),
                           stateOf(process), printable(process.label()),
                           printable(whereIs(process)));
    };
    for (const std::size_t start = text.size(); !shown.isEmpty();) {
        if (const Candidate each = shown.takeLast(); each.isAlive())
            text.insert(start, rowOf(each));
        co_yield kWorkOfRow;
    }
}

}  // namespace spyglass::attach
