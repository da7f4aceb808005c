#include "probes/reports/page/page_data.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "probes/reports/profile/call_tree.h"
#include "probes/reports/profile/figures.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

/// By FrameKind.
constexpr std::array<std::string_view, 5> kKindNames{"method", "process", "vm", "wait", "class"};

template <typename Items, typename AddItem>
void addArray(ReportText& out, std::string_view key, const Items& items, const AddItem& addItem) {
    out << ",\n" << JsonString{key} << ":[";
    for (std::string_view comma; const auto& item : items) {
        out << std::exchange(comma, ",");
        addItem(item);
    }
    out << ']';
}

std::string jsonOf(const Collections& collections) {
    return fmt::format(R"({{"count":{},"total":{},"longest":{}}})", collections.count,
                       collections.total.count(), collections.longest.count());
}

void addFigures(ReportText& out, const Profile& profile, Weight whole) {
    out << fmt::format(
        R"("mode":"{}","elapsed":{},"tallies":{},"period":{},"margin":{:.6f},"overhead":{},)"
        R"("allocated":{},"used":{},"minor":{},"major":{},"accuracy":)",
        nameOf(profile.mode), profile.elapsed.count(), whole.tallies, profile.period,
        profile.marginOfError, profile.overhead.count(), profile.allocatedBytes, profile.usedBytes,
        jsonOf(profile.minor), jsonOf(profile.major));
    out << JsonString{accuracyOf(profile)};
    if (profile.startedAt) {
        out << R"(,"startedAt":)" << wholeMilliseconds(profile.startedAt->time_since_epoch());
    }
}

void addProcess(ReportText& out, const ProcessTimes& process) {
    out << R"({"name":)" << JsonString{printable(process.name)};
    if (process.pid) out << R"(,"pid":)" << *process.pid;
    out << fmt::format(
        R"(,"count":{},"isRoute":{},"switches":{},"running":{},"ready":{},"blocked":{}}})",
        process.count, process.isRoute, process.switches, process.running.count(),
        process.ready.count(), process.blocked.count());
}

}  // namespace

std::string pageData(const Profile& profile) {
    const CallTree tree(profile, CallTree::Grain::ByLine);
    ReportText out;
    addFigures(out << '{', profile, tree.whole());
    addArray(out, "processes", profile.processes,
             [&](const ProcessTimes& process) { addProcess(out, process); });
    addArray(out, "sources", tree.sources(), [&](const SourceText* source) {
        out << R"({"path":)" << JsonString{printable(source->path)} << R"(,"text":)"
            << JsonString{source->text} << fmt::format(R"(,"isLibrary":{}}})", source->isLibrary);
    });
    addArray(out, "places", tree.places(), [&](const Place& place) {
        out << '[' << JsonString{printable(place.name)}
            << fmt::format(R"(,"{}",{},{},{}])",
                           kKindNames.at(static_cast<std::size_t>(place.kind)), place.source,
                           place.firstLine, place.line);
    });
    addArray(out, "nodes", tree.frames(), [&](const CallTree::Node& node) {
        out << static_cast<std::int64_t>(node.depth) << ',' << static_cast<std::int64_t>(node.place)
            << ',' << node.own.amount;
    });
    return replaced((out << '}').view(), "<", R"(\u003c)");
}

}  // namespace spyglass::probes
