// What one load must know of the loads before it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "vm/vm.h"

namespace spyglass {

struct Omission {
    ClassDefinition definition;
    std::string absent;
    std::string warning;
};

struct LoadLog {
    std::vector<ClassDefinition> installed;
    std::vector<Omission> omissions;
};

/// An extension of the Vm.
struct LoadHistory {
    struct Definer {
        std::string path;
        std::string place;
    };

    /// For each class, the file that last gave it a full definition.
    std::map<const Class*, Definer> definers;

    /// For each class, the variables that extensions have added, and the path that added each.
    std::map<const Class*, std::map<std::string, std::string>> addedVariables;

    /// The classes of packages that went without something, and the name that was missing.
    std::set<std::pair<std::string, std::string>> missingNames;

    /// Kept only for a command that has asked, by making one.
    std::optional<LoadLog> log;

    /// A new class may be in the place of one that was freed.
    void forget(const Class& made) {
        definers.erase(&made);
        addedVariables.erase(&made);
    }
};

}  // namespace spyglass
