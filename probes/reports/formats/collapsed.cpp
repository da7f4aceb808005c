#include "probes/reports/formats/collapsed.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "probes/reports/profile/call_tree.h"
#include "probes/reports/profile/figures.h"
#include "probes/reports/profile/profile_input.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

constexpr std::string_view kEscapedSemicolon = R"(\x3b)";
constexpr std::string_view kBlanks = " \t\r";
/// So that the sum still fits when microseconds become nanoseconds.
constexpr std::uint64_t kGreatestSum = 4'000'000'000'000'000;

std::string frameText(std::string_view name) {
    return name.empty() ? "(unnamed)" : replaced(printable(name), ";", kEscapedSemicolon);
}

/// The format has only names, so the kind is told from where a frame is and how it is spelled.
FrameKind kindOf(std::string_view name, bool isFirst, bool isLast) {
    const bool isVms =
        name == kIdleFrame || name == kOffCpuFrame || name == kGcFrame || name == kObserversFrame;
    if (isFirst) return isVms ? FrameKind::Vm : FrameKind::Process;
    const bool isDetail = isLast && name.starts_with('(') && name.ends_with(')');
    return isDetail ? FrameKind::Wait : FrameKind::Method;
}

class CollapsedReader {
public:
    Profile read(std::string_view text) && {
        while (!text.empty()) {
            ++lineNumber_;
            const std::string_view line = trimmed(takeUpTo('\n', text));
            if (!line.empty()) readLine(line);
        }
        if (profile_.stacks.size() == 1) throw MalformedProfile("it is empty");
        return std::move(profile_);
    }

private:
    void readLine(std::string_view line) {
        if (line.find('\r') != std::string_view::npos) {
            fail("lines must end in LF or CRLF, not in CR alone");
        }
        const std::size_t gap = line.find_last_of(kBlanks);
        if (gap == std::string_view::npos) {
            fail(
                "a line of collapsed stacks is frames, a space and a weight: `main;Bank>>run 120`");
        }
        const std::int64_t weight = readWeight(line.substr(gap + 1));
        profile_.add(readStack(trimmed(line.substr(0, gap))), {.amount = weight});
    }

    std::int64_t readWeight(std::string_view digits) {
        std::uint64_t weight = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), weight);
        if (end != digits.end()) {
            fail(fmt::format("a collapsed stack ends in its weight, in digits alone, not in \"{}\"",
                             printable(digits.substr(0, 40))));
        }
        if (error != std::errc() || weight > kGreatestSum - sum_) fail("the weights are too great");
        sum_ += weight;
        return static_cast<std::int64_t>(weight);
    }

    StackId readStack(std::string_view frames) {
        StackTree& stacks = profile_.stacks;
        StackId stack = StackId::Root;
        while (!frames.empty()) {
            const std::string name =
                replaced(trimmed(takeUpTo(';', frames)), kEscapedSemicolon, ";");
            const FrameKind kind = kindOf(name, stack == StackId::Root, frames.empty());
            stack = stacks.push(stack, stacks.internFrame({kind, name}));
            if (stacks.size() > kMostStacksRead) fail("there are too many stacks");
        }
        return stack;
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw MalformedProfile(cause, lineNumber_);
    }

    Profile profile_{.period = 0, .isModeKnown = false};
    std::size_t lineNumber_ = 0;
    std::uint64_t sum_ = 0;
};

}  // namespace

std::string writeCollapsed(const Profile& profile) {
    CallTree tree(profile, CallTree::Granularity::ByName);
    tree.abridge();
    std::vector<std::string> names;
    for (const Place& place : tree.places()) {
        names.push_back(frameText(place.name));
    }

    std::map<std::string, std::int64_t> amounts;
    std::string path;
    std::vector<std::size_t> pathLengths{0};  // By depth.
    for (const CallTree::Node& node : tree.frames()) {
        pathLengths.resize(node.depth);
        path.resize(pathLengths.back());
        path.append(node.depth > 1 ? ";" : "").append(names[node.place]);
        pathLengths.push_back(path.size());
        if (node.endsStack()) amounts[path] += node.own.amount;
    }

    // Each line takes on what rounding has left over from those before it.
    const std::int64_t unit = measuresTime(profile.mode) && profile.isModeKnown ? 1000 : 1;
    std::int64_t unwritten = unit / 2;
    std::string text;
    for (const auto& [stack, amount] : amounts) {
        unwritten += amount;
        if (unwritten >= unit) text += fmt::format("{} {}\n", stack, unwritten / unit);
        unwritten %= unit;
    }
    return text;
}

Profile readCollapsed(std::string_view text) {
    return CollapsedReader().read(text);
}

}  // namespace spyglass::probes
