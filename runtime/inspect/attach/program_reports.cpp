#include "runtime/inspect/attach/program_reports.h"

#include <fmt/core.h>

#include "runtime/inspect/census/holders.h"

namespace spyglass::attach {
namespace {

Batched joinSections(Vm& vm, std::function<Batched(Vm&, std::string&)> write, std::string& text) {
    std::map<isolates::IsolateId, std::string> sections;
    co_yield isolates::gather(vm, write, sections);
    for (const auto& [id, section] : sections) {
        if (id != 0 && !section.empty()) text += fmt::format("\nIsolate {}\n", id);
        text += section;
    }
}

}  // namespace

Batched rankProgram(Vm& vm, std::shared_ptr<Rankings> rankings, std::size_t limit,
                    std::string& text) {
    constexpr std::size_t kLinesOfHeading = 6;
    const auto* member = vm.findExtension<isolates::Member>();
    const std::size_t count = member == nullptr ? 1 : member->node().ports().size();
    const std::size_t headings = kLinesOfHeading * (count - 1);
    const std::size_t rows =
        count == 1 ? limit : (std::max(limit, headings + count) - headings) / count;
    return joinSections(
        vm,
        [all = std::move(rankings), rows](Vm& each, std::string& section) {
            return all->of(each).next(each, rows, section);
        },
        text);
}

Batched takeProgramCensus(Vm& vm, census::Census& whole) {
    std::map<isolates::IsolateId, census::Census> parts;
    co_yield isolates::gather<census::Census>(vm, census::takeCensus, parts);
    whole = std::move(parts.extract(0).mapped());
    for (const auto& each : parts) {
        for (const auto& [name, population] : each.second) {
            whole[fmt::format("{} (isolate {})", name, each.first)] = population;
        }
        co_yield each.second.size();
    }
}

Batched explainProgramHolders(Vm& vm, std::string className, std::string& text) {
    return joinSections(
        vm,
        [name = std::move(className)](Vm& each, std::string& section) {
            return census::explainHolders(each, name, section);
        },
        text);
}

}  // namespace spyglass::attach
