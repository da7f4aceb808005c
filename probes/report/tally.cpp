#include "probes/report/tally.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace spyglass::probes {
namespace {

using std::chrono::nanoseconds;

/// Branches and leaves with a smaller share of the time are left out.
constexpr double kLeastPercent = 1.0;
/// From this column on, an only callee stays under its caller, marked with a bar.
constexpr std::size_t kWidestChainIndent = 32;
/// Nested loops pass through `do:` more than once, so a few repeated frames are not recursion.
constexpr std::size_t kLongestRepetition = 6;
constexpr std::size_t kMostProcesses = 20;

std::string withCommas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t firstGroupEnd = number < 0 ? 4 : 3;
    for (std::size_t end = digits.size(); end > firstGroupEnd; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", withCommas(count), count == 1 ? one : many);
}

std::int64_t wholeMilliseconds(nanoseconds time) {
    return std::chrono::round<std::chrono::milliseconds>(time).count();
}

double exactMilliseconds(nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

double percent(nanoseconds part, nanoseconds whole) {
    return whole.count() > 0 ? 100 * exactMilliseconds(part) / exactMilliseconds(whole) : 0;
}

/// Guest code chooses names, and must not be able to forge a row or steer the terminal with one.
std::string printable(std::string_view name) {
    const auto byteAt = [&](std::size_t at) {
        return at < name.size() ? static_cast<unsigned char>(name[at]) : 0xFFU;
    };
    std::string text;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool isC0 = byteAt(at) < 0x20 || byteAt(at) == 0x7F;
        const bool isC1 = byteAt(at) == 0xC2 && byteAt(at + 1) < 0xA0;
        if (isC1) ++at;
        text += isC0 || isC1 ? fmt::format("\\x{:02x}", byteAt(at)) : std::string(1, name[at]);
    }
    return text;
}

std::string row(nanoseconds time, nanoseconds whole, std::string_view name) {
    return fmt::format("{:.1f}% {{{}ms}} {}", percent(time, whole), wholeMilliseconds(time),
                       printable(name));
}

struct Entry {
    nanoseconds time;
    std::string_view name;
    StackId stack = StackId::Root;
};

void sortHeaviestFirst(std::vector<Entry>& entries) {
    std::ranges::sort(entries, [](const Entry& left, const Entry& right) {
        return std::tie(right.time, left.name) < std::tie(left.time, right.name);
    });
}

/// Writes the tree as chains of only callees, which is all that deep stacks can be once the light
/// branches are gone: every fork sheds a percent or more, so forks nest at most a hundred deep.
class TreeWriter {
public:
    TreeWriter(const Profile& profile, nanoseconds whole) : whole_(whole) {
        const StackTree& stacks = profile.stacks;
        std::vector<nanoseconds> totals(stacks.size());
        for (std::size_t index = 0; index < profile.weights.size(); ++index) {
            totals[index] = nanoseconds(profile.weights[index].amount);
        }
        // Callees have the greater ids, so each total is complete when its turn comes.
        for (std::size_t index = totals.size() - 1; index > 0; --index) {
            const auto stack = static_cast<StackId>(index);
            const StackId caller = stacks.parentOf(stack);
            totals[static_cast<std::size_t>(caller)] += totals[index];
            if (percent(totals[index], whole) < kLeastPercent) continue;
            callees_[caller].push_back({totals[index], stacks.topOf(stack).name, stack});
        }
        for (auto& [caller, callees] : callees_) {
            sortHeaviestFirst(callees);
        }
    }

    std::string write() && {
        writeCallees(StackId::Root, 0);
        return std::move(text_);
    }

private:
    [[nodiscard]] std::span<const Entry> calleesOf(StackId stack) const {
        const auto found = callees_.find(stack);
        return found != callees_.end() ? found->second : std::span<const Entry>();
    }

    void writeCallees(StackId caller, std::size_t indent) {
        for (const Entry& callee : calleesOf(caller)) {
            std::vector<Entry> chain{callee};
            while (calleesOf(chain.back().stack).size() == 1) {
                chain.push_back(calleesOf(chain.back().stack).front());
            }
            writeCallees(chain.back().stack, writeChain(abridged(chain), indent) + 2);
        }
    }

    /// Answers the indent of the chain's last line.
    std::size_t writeChain(std::span<const std::string> lines, std::size_t indent) {
        text_ += fmt::format("{:{}}{}\n", "", indent, lines.front());
        for (const std::string& line : lines.subspan(1)) {
            const bool hasRoom = indent < kWidestChainIndent;
            if (hasRoom) indent += 2;
            text_ += fmt::format("{:{}}{}{}\n", "", indent, hasRoom ? "" : "| ", line);
        }
        return indent;
    }

    /// The chain's lines, with one line for each long run of frames that it has already shown.
    [[nodiscard]] std::vector<std::string> abridged(std::span<const Entry> chain) const {
        std::vector<std::string> lines;
        std::unordered_set<std::string_view> shown;
        const auto isShown = [&](const Entry& entry) { return shown.contains(entry.name); };
        for (auto next = chain.begin(); next != chain.end(); ++next) {
            const auto repeatsEnd = std::find_if_not(next, chain.end() - 1, isShown);
            if (static_cast<std::size_t>(repeatsEnd - next) > kLongestRepetition) {
                lines.push_back(
                    fmt::format("... {} more frames of recursion", withCommas(repeatsEnd - next)));
                next = repeatsEnd;
            }
            lines.push_back(row(next->time, whole_, next->name));
            shown.insert(next->name);
        }
        return lines;
    }

    nanoseconds whole_;
    std::unordered_map<StackId, std::vector<Entry>> callees_;
    std::string text_;
};

std::string treeSection(const Profile& profile, nanoseconds whole) {
    return TreeWriter(profile, whole).write();
}

std::string leavesSection(const Profile& profile, nanoseconds whole) {
    std::unordered_map<FrameId, nanoseconds> selfTimes;
    for (std::size_t index = 0; index < profile.weights.size(); ++index) {
        selfTimes[profile.stacks.frameOf(static_cast<StackId>(index))] +=
            nanoseconds(profile.weights[index].amount);
    }
    std::vector<Entry> leaves;
    for (const auto& [frame, time] : selfTimes) {
        if (percent(time, whole) < kLeastPercent) continue;
        leaves.push_back({time, profile.stacks.infoOf(frame).name});
    }
    sortHeaviestFirst(leaves);

    std::string text;
    for (const Entry& leaf : leaves) {
        text += row(leaf.time, whole, leaf.name) + '\n';
    }
    return text;
}

/// The busiest processes, and one row that sums the rest.
std::vector<ProcessTimes> busiest(std::vector<ProcessTimes> processes) {
    std::ranges::sort(processes, [](const ProcessTimes& left, const ProcessTimes& right) {
        return std::tie(right.running, left.name) < std::tie(left.running, right.name);
    });
    if (processes.size() <= kMostProcesses) return processes;

    ProcessTimes others{.name = "(others)"};
    for (const ProcessTimes& process : std::span(processes).subspan(kMostProcesses - 1)) {
        others.count += process.count;
        others.switches += process.switches;
        others.running += process.running;
        others.ready += process.ready;
        others.blocked += process.blocked;
    }
    processes.resize(kMostProcesses);
    processes.back() = others;
    return processes;
}

std::string processesSection(const Profile& profile) {
    std::string text;
    for (const ProcessTimes& process : busiest(profile.processes)) {
        text += fmt::format("{} - {}{}, ready {}ms, blocked {}ms\n",
                            row(process.running, profile.elapsed, process.name),
                            process.count > 1 ? withCommas(process.count) + " processes, " : "",
                            counted(process.switches, "switch", "switches"),
                            wholeMilliseconds(process.ready), wholeMilliseconds(process.blocked));
    }
    return text;
}

std::string collectionsLine(std::string_view kind, const Collections& collections) {
    std::string line =
        fmt::format("{:<11}{}", kind, counted(collections.count, "collection", "collections"));
    if (collections.count > 0) {
        line += fmt::format(", {:.2f}ms in all, the longest {:.2f}ms",
                            exactMilliseconds(collections.total),
                            exactMilliseconds(collections.longest));
    }
    return line + '\n';
}

std::string memorySection(const Profile& profile) {
    return fmt::format("allocated  {} bytes\nused       {} bytes\n{}{}",
                       withCommas(profile.allocatedBytes), withCommas(profile.usedBytes),
                       collectionsLine("minor", profile.minor),
                       collectionsLine("major", profile.major));
}

}  // namespace

std::string tallyReport(const Profile& byLine) {
    Profile profile = byLine;
    profile.stacks = {};
    profile.weights = {{}};
    std::vector<StackId> merged(byLine.weights.size());
    for (std::size_t index = 1; index < merged.size(); ++index) {
        const auto stack = static_cast<StackId>(index);
        merged[index] = profile.stacks.push(
            merged[static_cast<std::size_t>(byLine.stacks.parentOf(stack))],
            profile.stacks.internFrame({.name = byLine.stacks.topOf(stack).name}));
        profile.add(merged[index], byLine.weights[index]);
    }
    Weight whole;
    for (const Weight& weight : profile.weights) {
        whole += weight;
    }
    return fmt::format(
        "Reporting - {} tallies, {} msec.\n"
        "\n**Tree**\n{}"
        "\n**Leaves**\n{}"
        "\n**Processes**\n{}"
        "\n**Memory**\n{}",
        withCommas(whole.tallies), withCommas(wholeMilliseconds(profile.elapsed)),
        treeSection(profile, nanoseconds(whole.amount)),
        leavesSection(profile, nanoseconds(whole.amount)), processesSection(profile),
        memorySection(profile));
}

}  // namespace spyglass::probes
