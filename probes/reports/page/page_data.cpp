#include "probes/reports/page/page_data.h"

#include <fmt/core.h>

#include <array>

#include "probes/reports/profile/call_tree.h"
#include "probes/reports/profile/figures.h"
#include "probes/support/json.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

/// By FrameKind.
constexpr std::array<std::string_view, 5> kKindNames{"method", "process", "vm", "wait", "class"};

json::Text writeCollections(const Collections& all) {
    return json::object({{"count", all.count}, {"total", all.total}, {"longest", all.longest}});
}

json::Text writeTimes(const ProcessTimes& process) {
    return json::object({{"name", printable(process.name)},
                         {"pid", process.pid ? *process.pid : json::Text()},
                         {"count", process.count},
                         {"isRoute", process.isRoute},
                         {"switches", process.switches},
                         {"running", process.running},
                         {"ready", process.ready},
                         {"blocked", process.blocked}});
}

json::Text writeSource(const SourceText* source) {
    return json::object({{"path", printable(source->path)},
                         {"text", source->text},
                         {"isLibrary", source->isLibrary}});
}

json::Text writePlaceRow(const Place& place) {
    return json::list(std::array<json::Text, 5>{printable(place.name),
                                                kKindNames.at(static_cast<std::size_t>(place.kind)),
                                                place.source, place.firstLine, place.line});
}

/// Four elements of one flat list.
json::Text writeNode(const CallTree::Node& node) {
    return json::verbatim(
        fmt::format("{},{},{},{}", node.depth, node.place, node.own.amount, node.own.compiled));
}

json::Text writeSlice(const TimeSlice& slice, const CallTree& tree) {
    std::vector<std::string> cells;
    for (const auto& [stack, amount] : slice.cells) {
        if (const std::size_t node = tree.nodeOf(stack); node > 0)
            cells.push_back(fmt::format("{},{}", node - 1, amount));
    }
    std::vector<json::Text> marks;
    for (std::size_t kind = 0; kind < slice.marks.size(); ++kind) {
        const auto& [count, longest, about] = slice.marks.at(kind);
        if (count > 0)
            marks.push_back(
                json::list(std::array<json::Text, 4>{kind, count, longest, printable(about)}));
    }
    return json::list(std::array<json::Text, 5>{slice.start, slice.end, slice.isolate,
                                                json::enclose('[', cells, ']', json::kCompact),
                                                json::list(marks)});
}

}  // namespace

std::string pageData(const Profile& profile, const json::Text& difference) {
    const CallTree tree(profile, CallTree::Granularity::ByLine);
    const auto start = profile.startedAt;
    const json::Text data = json::object(
        {{"mode", nameOf(profile.mode)},
         {"elapsed", profile.elapsed},
         {"tallies", tree.whole().tallies},
         {"period", profile.period},
         {"margin", json::verbatim(fmt::format("{:.6f}", profile.marginOfError))},
         {"overhead", profile.overhead},
         {"allocated", profile.allocatedBytes},
         {"used", profile.usedBytes},
         {"minor", writeCollections(profile.minor)},
         {"major", writeCollections(profile.major)},
         {"accuracy", accuracyOf(profile)},
         {"startedAt", start ? wholeMilliseconds(start->time_since_epoch()) : json::Text()},
         {"processes", json::list(profile.processes, writeTimes)},
         {"sources", json::list(tree.sources(), writeSource)},
         {"places", json::list(tree.places(), writePlaceRow)},
         {"timeline", json::list(profile.timeline,
                                 [&](const TimeSlice& each) { return writeSlice(each, tree); })},
         {"difference", difference},
         {"nodes", json::list(tree.frames(), writeNode)}});
    return replaced(data.bytes, "<", R"(\u003c)");
}

}  // namespace spyglass::probes
