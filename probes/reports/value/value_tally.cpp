#include "probes/reports/value/value_tally.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "probes/reports/profile/figures.h"
#include "probes/reports/value/value_findings.h"
#include "probes/support/json.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

constexpr std::size_t kMostFindings = 10;
constexpr std::size_t kMostSites = 3;
constexpr std::size_t kMostMethods = 40;

template <typename Item>
std::span<const Item> atMost(std::size_t count, const std::vector<Item>& items) {
    return std::span(items).first(std::min(count, items.size()));
}

std::vector<const MethodValue*> costliestFirst(const ValueTally& tally) {
    std::vector<const MethodValue*> methods;
    for (const MethodValue& each : tally.methods) {
        if (each.calls > 0) methods.push_back(&each);
    }
    std::ranges::sort(methods, [](const MethodValue* left, const MethodValue* right) {
        return std::tie(right->cost, left->name, left->file) <
               std::tie(left->cost, right->name, right->file);
    });
    return methods;
}

const std::vector<DiscardedObjects>& sitesOf(const MethodValue& method, LibraryView view) {
    return view == LibraryView::Itself ? method.discardedHere : method.discardedWithLibrary;
}

std::string describeDiscards(const MethodValue& method, LibraryView view) {
    const std::int64_t waste = view == LibraryView::Itself ? method.capturedHere : wasteOf(method);
    std::string text = fmt::format(
        "In {} it throws away {} of its {}: ", counted(method.calls, "call", "calls"),
        withCommas(waste), counted(std::max(method.writes.all(), waste), "write", "writes"));
    const std::vector<DiscardedObjects>& sites = sitesOf(method, view);
    for (const DiscardedObjects& each : atMost(kMostSites, sites)) {
        text += fmt::format("{}{} into {} {} of {} made at {}:{}",
                            &each == sites.data() ? "" : ", ", withCommas(each.writes),
                            withCommas(each.objects), each.objects == 1 ? "instance" : "instances",
                            each.className, each.file, each.line);
    }
    return text + (sites.size() > kMostSites ? ", and others." : ".");
}

std::string describeExpense(const MethodValue& method, LibraryView /*view*/) {
    const std::int64_t escaped = method.writes.escaped();
    const std::string writes = escaped == 0 ? "writes nothing that anyone sees"
                                            : "makes " + counted(escaped, "write that others see",
                                                                 "writes that others see");
    const std::string answers =
        method.immediates == 0
            ? ""
            : ", and has " + counted(method.immediates, "answer", "answers") + " used";
    return fmt::format("In {} of {}{} it {}{}.", counted(method.calls, "call", "calls"),
                       counted(method.cost / method.calls, "instruction", "instructions"),
                       method.calls == 1 ? "" : " each", writes, answers);
}

std::string section(const ValueTally& tally, const std::vector<ValueFinding>& findings,
                    LibraryView view, std::string (*describe)(const MethodValue&, LibraryView)) {
    std::string text;
    std::size_t rank = 0;
    for (const auto& [method, score] : atMost(kMostFindings, findings)) {
        text += fmt::format("{:2}. {} ({}:{}), {:.1f}% of the cost, score {:.1f}\n    {}\n", ++rank,
                            printable(method->name), printable(method->file), method->line,
                            percent(method->cost, tally.cost), score,
                            printable(describe(*method, view)));
    }
    return text.empty() ? "Nothing, among the methods that cost 1% or more.\n" : text;
}

std::string methodsTable(const ValueTally& tally, LibraryView view) {
    std::vector<const MethodValue*> methods = costliestFirst(tally);
    std::erase_if(methods, [&](const MethodValue* each) {
        return each->isLibrary && view == LibraryView::AtCallers;
    });
    constexpr std::string_view kRow =
        "{:>9} {:>12} {:>10} {:>9} {:>9} {:>9} {:>9} {:>9} {:>13} {:>10} {:>9}  {}\n";
    std::string text =
        fmt::format(kRow, "calls", "cost", "writes", "output", "global", "parameter", "returned",
                    "captured", "captured_here", "unresolved", "immediate", "method");
    for (const MethodValue* each : atMost(kMostMethods, methods)) {
        const WriteCounts& writes = each->writes;
        text += fmt::format(
            kRow, each->calls, each->cost, writes.all(), writes.output, writes.global,
            writes.parameter, writes.returned, writes.captured, each->capturedHere,
            writes.unresolved, each->immediates,
            printable(each->name) +
                (each->name.starts_with("[] in ") ? fmt::format(", line {}", each->line) : ""));
    }
    if (methods.size() <= kMostMethods) return text;
    return text +
           fmt::format("and {} more, which the JSON report lists\n", methods.size() - kMostMethods);
}

json::Text writeMethod(const MethodValue* method) {
    const WriteCounts& writes = method->writes;
    return json::object({{"method", method->name},
                         {"file", method->file},
                         {"line", method->line},
                         {"library", method->isLibrary},
                         {"calls", method->calls},
                         {"cost", method->cost},
                         {"writes", writes.all()},
                         {"output", writes.output},
                         {"global", writes.global},
                         {"parameter", writes.parameter},
                         {"returned", writes.returned},
                         {"captured", writes.captured},
                         {"captured_here", method->capturedHere},
                         {"captured_in_library", method->capturedInLibrary},
                         {"unresolved", writes.unresolved},
                         {"immediate", method->immediates}});
}

json::Text writeSite(const DiscardedObjects& site) {
    return json::object({{"class", site.className},
                         {"file", site.file},
                         {"line", site.line},
                         {"objects", site.objects},
                         {"writes", site.writes}});
}

json::Text writeFinding(const ValueFinding& finding, const std::string& sentence,
                        const json::Text& sites = {}) {
    return json::object({{"method", finding.method->name},
                         {"file", finding.method->file},
                         {"line", finding.method->line},
                         {"score", json::verbatim(fmt::format("{:.3f}", finding.score))},
                         {"finding", sentence},
                         {"sites", sites}});
}

}  // namespace

std::string valueReport(const ValueTally& tally, LibraryView view) {
    return fmt::format(
        "Value analysis - {} instructions in {}.\n"
        "\n**Discarded work**\n{}"
        "\n**Expensive for its result**\n{}"
        "\n**Methods**\n{}",
        withCommas(tally.cost), counted(std::ssize(costliestFirst(tally)), "method", "methods"),
        section(tally, findDiscardedWork(tally, view), view, describeDiscards),
        section(tally, findExpensiveResults(tally, view), view, describeExpense),
        methodsTable(tally, view));
}

std::string valueReportAsJson(const ValueTally& tally, LibraryView view) {
    const auto writeDiscards = [&](const ValueFinding& finding) {
        return writeFinding(
            finding, describeDiscards(*finding.method, view),
            json::list(sitesOf(*finding.method, view), writeSite, {"\n  ", ",\n  "}));
    };
    const auto writeExpense = [&](const ValueFinding& finding) {
        return writeFinding(finding, describeExpense(*finding.method, view));
    };
    const json::Members members{
        {"cost", tally.cost},
        {"methods", json::list(costliestFirst(tally), writeMethod, json::kLines)},
        {"discarded", json::list(findDiscardedWork(tally, view), writeDiscards, json::kLines)},
        {"expensive", json::list(findExpensiveResults(tally, view), writeExpense, json::kLines)}};
    return json::object(members, {"", ",\n", ":"}).bytes + "\n";
}

}  // namespace spyglass::probes
