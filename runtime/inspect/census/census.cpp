#include "runtime/inspect/census/census.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

#include "probes/reports/profile/figures.h"
#include "probes/support/json.h"
#include "probes/support/report_text.h"
#include "runtime/inspect/census/heap_walk.h"
#include "vm/vm.h"

namespace spyglass::census {
namespace {

using Row = std::pair<std::string, Population>;

void add(Population& sum, Population more) {
    sum.objects += more.objects;
    sum.bytes += more.bytes;
}

std::string rowNameOf(const Class& side) {
    if (side.isMeta()) return "(classes)";
    return side.index == ClassIndex::VariableBox ? "(parts of blocks, mailboxes and wide strings)"
                                                 : side.name;
}

std::vector<Row> largestFirst(const Census& census, std::size_t limit) {
    std::vector<Row> rows(census.begin(), census.end());
    std::ranges::sort(rows, [](const Row& left, const Row& right) {
        return std::tie(right.second.bytes, left.first) < std::tie(left.second.bytes, right.first);
    });
    rows.resize(std::min(limit, rows.size()));
    return rows;
}

Population totalOf(const Census& census) {
    Population total;
    for (const auto& [name, population] : census) {
        add(total, population);
    }
    return total;
}

}  // namespace

Batched takeCensus(Vm& vm, Census& census) {
    for (const auto pace : {HeapWalk::Pace::InBatches, HeapWalk::Pace::AtOnce}) {
        std::vector<Population> byIndex;
        HeapWalk walk(vm, HeapWalk::Paths::Dropped, [&](const HeapWalk::Visit& each) {
            const auto index = static_cast<std::size_t>(each.object->classIndex());
            if (index >= byIndex.size()) byIndex.resize(index + 1);
            add(byIndex[index], {1, static_cast<std::int64_t>(each.object->byteSize())});
        });
        co_yield walk.run(pace);
        for (std::size_t index = 0; walk.isWhole() && index < byIndex.size(); ++index) {
            if (byIndex[index].objects == 0) continue;
            add(census[rowNameOf(vm.classes.at(static_cast<ClassIndex>(index)))], byIndex[index]);
        }
        co_yield walk.release();
        if (walk.isWhole()) break;
    }
}

std::string encode(const Census& census) {
    std::string text;
    for (const auto& [name, population] : census) {
        text += fmt::format("{} {} {}\n", population.objects, population.bytes,
                            probes::printable(name));
    }
    return text;
}

Census decode(std::string_view text) {
    Census census;
    std::istringstream lines{std::string(text)};
    Population population;
    for (std::string name;
         std::getline(lines >> population.objects >> population.bytes >> std::ws, name);) {
        census[name] = population;
    }
    return census;
}

Census growthOf(const Census& before, const Census& after) {
    Census growth = after;
    for (const auto& [name, population] : before) {
        add(growth[name], {-population.objects, -population.bytes});
    }
    std::erase_if(growth,
                  [](const auto& row) { return row.second.objects == 0 && row.second.bytes == 0; });
    return growth;
}

std::string asTable(const Census& census, Figures figures, std::size_t limit) {
    const auto spelled = [&](std::int64_t number) {
        return (figures == Figures::Growth && number > 0 ? "+" : "") + probes::withCommas(number);
    };
    const auto line = [&](std::string_view name, Population population) {
        return fmt::format("{:>13}  {:>15}  {}\n", spelled(population.objects),
                           spelled(population.bytes), name);
    };
    std::string text = "      OBJECTS            BYTES  CLASS\n";
    for (const auto& [name, population] : largestFirst(census, limit)) {
        text += line(probes::printable(name), population);
    }
    const std::string rest =
        census.size() > limit
            ? fmt::format(", with {} more classes: see --limit", census.size() - limit)
            : "";
    return text + line("(in all" + rest + ")", totalOf(census));
}

std::string asJson(const Census& census, std::size_t limit) {
    const Population total = totalOf(census);
    const auto write = [](const auto& row) {
        const auto& [name, population] = row;
        return json::object(
            {{"class", name}, {"objects", population.objects}, {"bytes", population.bytes}});
    };
    const json::Text classes = json::list(largestFirst(census, limit), write, json::kLines);
    return json::object({{"objects", total.objects}, {"bytes", total.bytes}, {"classes", classes}})
               .bytes +
           "\n";
}

}  // namespace spyglass::census
