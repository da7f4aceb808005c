#include "runtime/loader/loading_order.h"

#include <algorithm>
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

}  // namespace spyglass
