#include "runtime/loader/loading_order.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "runtime/loader/revision.h"

namespace spyglass {

std::vector<const ClassDefinition*> inLoadingOrder(std::span<const SourceUnit> units) {
    std::vector<const ClassDefinition*> pending;
    std::vector<const ClassDefinition*> extensions;
    NameMap<std::vector<const ClassDefinition*>> byName;
    for (const SourceUnit& unit : units) {
        for (const ClassPointer& each : unit.definitions) {
            (isExtension(*each) ? extensions : pending).push_back(each.get());
            if (!isExtension(*each)) byName[each->name].push_back(each.get());
        }
    }
    std::ranges::reverse(pending);

    std::vector<const ClassDefinition*> ordered;
    std::unordered_set<const ClassDefinition*> opened;
    std::unordered_set<const ClassDefinition*> placed;
    const auto require = [&](const std::string& name) {
        const auto found = byName.find(name);
        if (found == byName.end()) return;
        std::copy_if(found->second.rbegin(), found->second.rend(), std::back_inserter(pending),
                     [&](const ClassDefinition* each) { return !opened.contains(each); });
    };
    while (!pending.empty()) {
        const ClassDefinition* next = pending.back();
        if (opened.insert(next).second) {
            require(next->superclass);
            std::ranges::for_each(next->pools, require);
            std::ranges::for_each(next->instanceSide.traits, require, &TraitUse::trait);
        } else {
            pending.pop_back();
            if (placed.insert(next).second) ordered.push_back(next);
        }
    }
    ordered.insert(ordered.end(), extensions.begin(), extensions.end());
    return ordered;
}

void sortToInitialize(std::vector<const Class*>& classes, const LoadedSource& source) {
    NameMap<std::ptrdiff_t> pathOf;
    NameMap<std::vector<std::string>> poolsOf;
    for (std::size_t index = 0; index < source.units.size(); ++index) {
        for (const ClassPointer& each : source.units[index].definitions) {
            if (isExtension(*each)) continue;
            pathOf[each->name] =
                std::ranges::upper_bound(source.pathEnds, index) - source.pathEnds.begin();
            poolsOf[each->name] = each->pools;
        }
    }
    using Rank = std::tuple<std::ptrdiff_t, bool, std::vector<std::string_view>>;
    std::unordered_map<const Class*, Rank> ranks;
    for (const Class* one : classes) {
        auto& [path, isNoPool, lineage] = ranks[one];
        for (const Class* each = one; each != nullptr; each = each->superclass) {
            lineage.emplace_back(each->name);
            path = std::max(path, pathOf[each->name]);
            for (const std::string& pool : poolsOf[each->name]) {
                path = std::max(path, pathOf[pool]);
            }
        }
        std::ranges::reverse(lineage);
        isNoPool = std::ranges::count(lineage, "SharedPool") == 0;
    }
    std::ranges::sort(classes, {}, [&](const Class* each) -> const Rank& { return ranks[each]; });
}

}  // namespace spyglass
