// Two scripts fire every row of the table, and both tracers must report the same of them.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "probes/events/events.h"
#include "tests/unit/tracing/bpftrace.h"

namespace spyglass::test {
namespace {

using testing::Contains;
using testing::MatchesRegex;

/// Each is a line of the text format, without its time. `N` is any number above 0, `T` is a
/// duration, and `F` is the script's path.
const Lines kExpected{
    R"(<0.1.0> dtrace data="\\x00\\xffA" size=3)",
    R"(<0.1.0> dtrace_event tag="order" number=-5000000000 text="café")",
    R"(<0.0.0> vm_start version="[0-9.]+" max_heap_bytes={N})",
    R"(<0.0.0> vm_stop uptime_ns={T})",
    R"(<0.0.0> source_load file={F} definitions=2)",
    R"(<0.1.0> class_define class="Lamp" superclass="Object")",
    R"(<0.1.0> method_install class="Lamp" selector="flicker" file={F} line=4)",
    R"(<0.2.0> process_spawn parent=1 priority=50 name="porter")",
    R"(<0.2.0> process_ready waker=1)",
    R"(<0.2.0> process_run priority=60 waited_ns={T})",
    R"(<0.2.0> process_stop reason="receive" ran_ns={T})",
    R"(<0.2.0> process_exit reason="normal" cpu_ns={T})",
    R"(<0.4.0> process_exit reason="error" cpu_ns={T})",
    R"(<0.2.0> process_priority before=50 priority=60)",
    R"(<0.1.0> process_link to=2 kind="monitor")",
    R"(<0.1.0> process_signal to=3 reason="dusk")",
    R"(<0.1.0> process_signal to={N} reason="terminated")",
    R"(<0.0.0> scheduler_idle timeout_ns={T} io_waiters=0)",
    R"(<0.0.0> scheduler_wake idle_ns={T})",
    R"(<0.0.0> scheduler_stall cause="minor collection" held_ns={T})",
    R"(<0.1.0> message_send to=2 id=1 class="Point")",
    R"(<0.2.0> message_receive from=1 id=2 queued_ns=[0-9]{{9,11}} mailbox_size=0)",
    R"(<0.2.0> semaphore_wait semaphore={N} excess_signals=0)",
    R"(<0.1.0> semaphore_signal semaphore={N} woken=2)",
    R"(<0.2.0> timer_set delay_ns=[12][0-9]{{8}})",
    R"(<0.2.0> timer_fire late_ns={T})",
    R"(<0.{N}.0> io_wait operation="read" descriptor={N})",
    R"(<0.1.0> io_done waited_ns={T})",
    R"(<0.1.0> fiber_suspend fiber={N} reason="yield")",
    R"(<0.1.0> fiber_resume fiber={N})",
    R"(<0.1.0> method_entry class="Lamp" selector="shine" file={F} line=3)",
    R"(<0.1.0> method_return class="Lamp" selector="flicker" file={F} line=4)",
    R"(<0.1.0> primitive_entry class="Integer" selector="\+")",
    R"(<0.1.0> primitive_return class="Object" selector="at:")",
    R"(<0.1.0> primitive_fail class="Object" selector="at:")",
    R"(<0.1.0> send_miss class="Lamp" selector="shine")",
    R"(<0.1.0> not_understood class="Lamp" selector="hum")",
    R"(<0.1.0> stack_grow bytes={N})",
    R"(<0.0.0> jit_compile class="Dial" selector="turn:" bytes={N} compile_ns={T})",
    R"(<0.1.0> jit_deoptimize class="Dial" selector="turn:" reason="unexpected class")",
    R"(<0.1.0> exception_signal class="ZeroDivide" text="dark" file={F} line=9)",
    R"(<0.1.0> exception_handle class="ZeroDivide" file={F} line=10)",
    R"(<0.4.0> exception_unhandled class="Error" text="fuse")",
    R"re(<0.{N}.0> debugger_stop reason="halt" file="[^"]*script\.st" line={N})re",
    R"(<0.{N}.0> debugger_resume stopped_ns={T})",
    R"(<0.1.0> isolate_start isolate=1 max_heap_bytes=33554432)",
    R"(<0.1.0> isolate_upgrade classes=1)",
    R"(<0.0.0> isolate_end isolate=1)",
    R"(<0.1.0> object_alloc class="Array" bytes=72)",
    R"(<0.0.0> gc_start kind="major" used_bytes=30[0-9]{{6}})",
    R"(<0.0.0> gc_done kind="major" used_bytes=30[0-9]{{6}} pause_ns={T})",
    R"(<0.0.0> heap_resize before_bytes=18874368 bytes=55[0-9]{{6}})",
    R"re(<0.0.0> profile_sample stack={N} weight_ns={T} leaf="\(idle\)")re",
    R"(<0.0.0> stack_define stack={N} parent=0 frame="main")",
    R"(<0.{N}.0> request_start id={N} method="GET" path="/lamps/7" trace="{H}")",
    R"(<0.{N}.0> request_done id={N} route="GET /lamps/:id" status=204 response_ns={T} trace="{H}")",
    R"(<0.1.0> query_start id={N} sql="select \?")",
    R"(<0.1.0> query_done id={N} rows=1 response_ns={T})",
    R"(<0.1.0> hash_start id={N} algorithm="scrypt")",
    R"(<0.1.0> hash_done id={N} bytes=16 response_ns={T})",
    R"(<0.1.0> fetch_start id={N} request="GET http://127\.0\.0\.1:{N}")",
    R"(<0.1.0> fetch_done id={N} status=204 response_ns={T})",
    R"(<0.1.0> model_adapt service="shop" setting="workers" before=2 after=5)",
};

std::string script() {
    return readFile(sourceRoot() / "tests/unit/tracing/fixtures/everything.st");
}

/// Nothing is compiled while the method probes are on, so the JIT's need a run of their own.
constexpr std::string_view kHotScript = R"(
    Object subclass: Dial [ turn: angle [ ^angle + 1 ] ]
    300 timesRepeat: [20 timesRepeat: [Dial new perform: #turn: with: 3]. 1 milliSeconds wait].
    Dial new turn: 0.5)";

/// An isolate that is killed returns from none of its methods.
constexpr std::string_view kIsolateScript = R"(
    isolate := Isolate startWithMaxHeap: 32 * 1024 * 1024.
    Object compile: 'glow ^1'.
    (isolate promise: [nil glow]) value.
    isolate kill)";

void expectEveryProbeIn(const Lines& events) {
    const auto probeOf = [](const std::string& line) {
        const std::size_t start = line.find(' ') + 1;
        return line.substr(start, line.find(' ', start) - start);
    };
    std::map<std::string, Lines> fired;
    for (const std::string& each : events) {
        fired[probeOf(each)].push_back(each);
    }
    std::set<std::string, std::less<>> checked;
    for (const std::string& each : kExpected) {
        const std::string pattern = fmt::format(
            fmt::runtime(each), fmt::arg("N", "[1-9][0-9]*"), fmt::arg("H", "[0-9a-f]{32}"),
            fmt::arg("T", "[0-9]{1,12}"), fmt::arg("F", R"("script\.st")"));
        EXPECT_THAT(fired[probeOf(each)], Contains(MatchesRegex(pattern)));
        checked.insert(probeOf(each));
    }
    for (const probes::EventInfo& each : probes::allEvents()) {
        EXPECT_TRUE(checked.contains(each.name)) << each.name << " needs a line in kExpected";
    }
    EXPECT_EQ(fired["method_entry"].size(), fired["method_return"].size());
    EXPECT_EQ(fired["primitive_entry"].size(), fired["primitive_return"].size());
}

/// Has bpftrace print an event as the built-in tracer does.
Listener listenerFor(const probes::EventInfo& event) {
    Listener listener{std::string(event.name), fmt::format("<0.%ld.0> {}", event.name), "arg0"};
    for (std::size_t index = 1; index < event.arguments.size(); ++index) {
        const auto& [name, type] = event.arguments[index];
        if (type == probes::ArgumentType::Integer) {
            listener.format += fmt::format(" {}=%ld", name);
            listener.arguments += fmt::format(", arg{}", index);
        } else if (type == probes::ArgumentType::String) {
            listener.format += fmt::format(R"( {}=\"%s\")", name);
            listener.arguments += fmt::format(", str(arg{})", index);
        } else {
            listener.format += fmt::format(R"( {}=\"%r\")", name);
            listener.arguments += fmt::format(", buf(arg{}, arg{})", index, index + 1);
        }
    }
    return listener;
}

Lines eventsOf(std::string_view source, const std::string& probes) {
    const TemporaryDirectory folder;
    folder.write("script.st", source);
    const Outcome outcome =
        runSpyglass({"trace", "--probes", probes, "script.st"}, {.directory = folder.path()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    Lines events = linesOf(outcome.out);
    for (std::string& each : events) {
        each.erase(0, each.find(' ') + 1);
    }
    return events;
}

TEST(BuiltInTracer, SeesEveryProbeWithItsArguments) {
    Lines events = eventsOf(script(), "*");
    std::ranges::copy(eventsOf(kIsolateScript, "isolate_*"), std::back_inserter(events));
    std::ranges::copy(eventsOf(kHotScript, "jit_*"), std::back_inserter(events));
    expectEveryProbeIn(events);
}

TEST_F(Bpftrace, SeesEveryProbeWithItsArguments) {
    std::vector<Listener> listeners;
    std::ranges::transform(probes::allEvents(), std::back_inserter(listeners), listenerFor);
    Lines events = trace(script(), listeners).events;
    for (const auto& [prefix, source] :
         {std::pair{"jit_", kHotScript}, {"isolate_", kIsolateScript}}) {
        std::vector<Listener> chosen = listeners;
        std::erase_if(chosen, [start = prefix](const Listener& each) {
            return !each.probe.starts_with(start);
        });
        std::ranges::copy(trace(source, chosen).events, std::back_inserter(events));
    }
    expectEveryProbeIn(events);
}

}  // namespace
}  // namespace spyglass::test
