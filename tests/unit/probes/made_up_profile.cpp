#include "tests/unit/probes/made_up_profile.h"

#include "probes/reports/profile/figures.h"

namespace spyglass::probes {
namespace {

using namespace std::chrono_literals;

FrameInfo infoOf(const Frame& frame, bool isFirst, ProfileMode mode) {
    static const auto bank = std::make_shared<SourceText>(bankSource());
    static const auto library = std::make_shared<SourceText>(
        SourceText{"stdlib/Array.st", "do: aBlock [\n\t^self loop ]", true});
    if (frame.name.starts_with('(')) {
        if (isFirst) return {FrameKind::Vm, frame.name};
        return {mode == ProfileMode::Alloc ? FrameKind::Class : FrameKind::Wait, frame.name};
    }
    if (isFirst) return {FrameKind::Process, frame.name};
    if (frame.name.starts_with("Array>>")) return {FrameKind::Method, frame.name, library, 1};
    if (frame.line == 0) return {FrameKind::Method, frame.name};
    return {FrameKind::Method, frame.name, bank, frame.name == "Bank>>run" ? 1U : frame.line};
}

}  // namespace

void addStack(Profile& profile, const std::vector<Frame>& frames, std::int64_t amount,
              std::int64_t tallies) {
    StackId stack = StackId::Root;
    for (const Frame& frame : frames) {
        const FrameInfo info = infoOf(frame, stack == StackId::Root, profile.mode);
        stack = profile.stacks.push(stack, profile.stacks.internFrame(info), frame.line);
    }
    profile.add(stack, {tallies, amount});
    if (measuresTime(profile.mode)) profile.elapsed += std::chrono::nanoseconds(amount);
}

const SourceText& bankSource() {
    static const SourceText source{"bank.st", R"(run [
    account deposit: 1.
    account    deposit: 2.
    self audit ]
audit [ accounts do: checker ]
deposit: amount [ balance := balance + amount. "A comment that runs on past the margin" ]
)"};
    return source;
}

Profile bankProfile() {
    Profile profile{.period = 100'000, .marginOfError = 0.0046, .overhead = 60ms};
    addStack(profile, {"main", {"Bank>>run", 2}, {"Account>>deposit:", 6}}, 2000 * kMillisecond,
             20'000);
    addStack(profile, {"main", {"Bank>>run", 3}, {"Account>>deposit:", 6}}, 1000 * kMillisecond,
             10'000);
    addStack(profile, {"main", {"Bank>>run", 3}}, 250 * kMillisecond, 2'500);
    addStack(profile, {"auditor", {"Bank>>audit", 5}, {"Array>>do:", 2}}, 500 * kMillisecond,
             5'000);
    addStack(profile, {"(gc)"}, 100 * kMillisecond, 0);
    addStack(profile, {"(idle)"}, 1150 * kMillisecond, 0);
    profile.processes = {{"auditor", {}, 1200, false, 2400, 500ms, 7ms, 9ms},
                         {"GET /", {}, 3, true, 3, 0ms, 0ms, 0ms},
                         {"main", 1, 1, false, 1, 3250ms, 0ms, 1250ms}};
    profile.minor = {12, 100ms, 9420us};
    profile.allocatedBytes = 12'345'678;
    profile.usedBytes = 999;
    return profile;
}

Profile recursiveProfile(int depth) {
    Profile profile{.elapsed = std::chrono::milliseconds(depth), .period = kMillisecond};
    StackTree& stacks = profile.stacks;
    StackId stack = stacks.push(StackId::Root, stacks.internFrame({FrameKind::Process, "main"}));
    for (int level = 0; level < depth; ++level) {
        stack = stacks.push(
            stack, stacks.internFrame({.name = level % 2 == 0 ? "Deep>>even" : "Deep>>odd"}));
        profile.add(stack, {1, kMillisecond});
    }
    return profile;
}

const std::vector<std::string>& hostileNames() {
    static const std::vector<std::string> names{
        "</script><script>window.isBroken = true</script>",
        "<img src=x onerror='window.isBroken = true'>",
        "<!--<script>",
        "a;b 12",
        "line\nend\r 7",
        R"("quotes' \ &amp; {data} $&)",
        R"(id="spyglass-pprof" data-format="9">)",
        std::string("nul\0\x1b[2J", 8),
        "bad\xFF\xC3",
        "é\u2028世界",
    };
    return names;
}

Profile hostileProfile() {
    Profile profile;
    StackTree& stacks = profile.stacks;
    for (const std::string& name : hostileNames()) {
        const auto source = std::make_shared<SourceText>(SourceText{name, name});
        const StackId process =
            stacks.push(StackId::Root, stacks.internFrame({FrameKind::Process, name}));
        const FrameId method = stacks.internFrame({FrameKind::Method, name, source, 1});
        profile.add(stacks.push(process, method, 1), {1, kMillisecond});
        profile.processes.push_back({.name = name, .count = 1, .running = 1ms});
        profile.elapsed += 1ms;
    }
    return profile;
}

}  // namespace spyglass::probes
