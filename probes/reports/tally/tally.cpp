#include "probes/reports/tally/tally.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <tuple>

#include "probes/reports/profile/figures.h"
#include "probes/reports/tally/sections.h"
#include "probes/support/pid_text.h"

namespace spyglass::probes {
namespace {

constexpr std::size_t kMostLeaves = 500;
constexpr std::size_t kMostProcesses = 20;
constexpr std::size_t kMostClasses = 30;

std::string leavesSection(const CallTree& byName, const TallyRows& rows) {
    std::vector<TallyRows::Entry> leaves;
    for (const PlaceCost& cost : costsOf(byName)) {
        leaves.push_back({cost.self, std::string(cost.place->name)});
    }
    return rows.notable(std::move(leaves), kMostLeaves);
}

std::string compiledSection(const CallTree& byName, const TallyRows& rows) {
    std::vector<TallyRows::Entry> methods;
    for (const PlaceCost& cost : costsOf(byName)) {
        if (cost.place->kind != FrameKind::Method) continue;
        methods.push_back({cost.running.amount,
                           fmt::format("{} - {:.0f}% compiled", cost.place->name,
                                       percent(cost.running.compiled, cost.running.amount))});
    }
    return rows.notable(std::move(methods), kMostLeaves);
}

std::string classesSection(const CallTree& byName, const TallyRows& rows) {
    std::vector<TallyRows::Entry> classes(byName.places().size());
    for (const CallTree::Node& node : byName.frames()) {
        if (byName.placeOf(node).kind != FrameKind::Class) continue;
        std::string_view name = byName.placeOf(node).name;
        if (name.starts_with('(') && name.ends_with(')')) name = name.substr(1, name.size() - 2);
        classes[node.place].text = name;
        classes[node.place].amount += node.own.amount;
    }
    return rows.heaviest(std::move(classes), kMostClasses);
}

/// The busiest processes, and one row that sums the rest.
std::vector<ProcessTimes> busiest(std::vector<ProcessTimes> processes) {
    std::ranges::sort(processes, [](const ProcessTimes& left, const ProcessTimes& right) {
        return std::tie(right.running, left.name, left.pid) <
               std::tie(left.running, right.name, right.pid);
    });
    if (processes.size() <= kMostProcesses) return processes;

    ProcessTimes others{.name = "(others)"};
    for (const ProcessTimes& process : std::span(processes).subspan(kMostProcesses - 1)) {
        if (!process.isRoute) others.count += process.count;
        addTimes(others, process);
    }
    processes.resize(kMostProcesses);
    processes.back() = others;
    return processes;
}

std::string identityOf(const ProcessTimes& process) {
    if (process.isRoute) return counted(process.count, "request", "requests") + ", ";
    if (process.pid) return pidText(*process.pid) + ", ";
    return process.count > 1 ? withCommas(process.count) + " processes, " : "";
}

std::string processesSection(const Profile& profile) {
    const TallyRows rows{ProfileMode::Cpu, profile.elapsed.count()};
    std::string text;
    for (const ProcessTimes& process : busiest(profile.processes)) {
        text += fmt::format("{} - {}{}, ready {}ms, blocked {}ms\n",
                            rows.row(process.running.count(), process.name), identityOf(process),
                            counted(process.switches, "switch", "switches"),
                            wholeMilliseconds(process.ready), wholeMilliseconds(process.blocked));
    }
    return text;
}

std::string collectionsLine(std::string_view kind, const std::string& pause,
                            const Collections& collections) {
    std::string line =
        fmt::format("{:<11}{}", kind, counted(collections.count, pause, pause + "s"));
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
                       collectionsLine("minor", "collection", profile.minor),
                       collectionsLine("major", "slice", profile.major));
}

}  // namespace

std::string tallyReport(const Profile& profile) {
    const CallTree byName(profile, CallTree::Granularity::ByName);
    const CallTree byLine(profile, CallTree::Granularity::ByLine);
    const TallyRows rows{profile.mode, byName.whole().amount};

    std::string text =
        fmt::format("Reporting - {} tallies, {} msec.\n{}\n", withCommas(byName.whole().tallies),
                    withCommas(wholeMilliseconds(profile.elapsed)), accuracyOf(profile));
    const auto addSection = [&](std::string_view title, std::string_view body) {
        text += fmt::format("\n**{}**\n{}", title, body);
    };
    if (const std::string own = programSection(byLine, rows); !own.empty())
        addSection("Program", own);
    addSection("Lines", linesSection(byLine, rows));
    addSection("Processes", processesSection(profile));
    addSection("Tree", treeSection(byName, byLine, rows));
    addSection("Leaves", leavesSection(byName, rows));
    addSection("Memory", memorySection(profile));
    if (profile.mode == ProfileMode::Wall) addSection("Waits", waitsSection(byLine, rows));
    if (profile.mode == ProfileMode::Alloc) addSection("Classes", classesSection(byName, rows));
    if (byName.whole().compiled > 0) addSection("Compiled", compiledSection(byName, rows));
    return text;
}

}  // namespace spyglass::probes
