// How classes and globals were before a revision, so that they can be put back.
//
// Guest code may run, and collect, before that is wanted. So a journal numbers the values
// that it needs, and its owner keeps them where the collector can see them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/loader/reshaper.h"

namespace spyglass {

class Journal : public Resource {
public:
    /// Call these before a change. Only the first note of each class or name counts.
    void noteClass(Vm& vm, Class& target, std::vector<Value>& values);
    void noteGlobal(Vm& vm, std::string_view name, std::vector<Value>& values);

    /// Whether these are its values, and whatever has changed since leaves the old classes sound.
    [[nodiscard]] bool canRestore(Vm& vm, std::span<const Value> values) const;

    /// Finish the reshaper after.
    void restore(Vm& vm, std::span<const Value> values, Reshaper& reshaper) const;

private:
    using Methods = NameMap<Method>;

    struct Entry {
        Class* superclass;
        ClassDefinition declarations;
        std::size_t firstCell;  ///< The others follow, one for each class variable.
        Methods instanceMethods;
        Methods classMethods;
    };

    [[nodiscard]] bool wouldBeSound(Class& target) const;

    std::unordered_map<Class*, Entry> classes_;
    std::vector<Root> held_;  ///< So that no class which the entries name is freed.
    NameMap<std::optional<std::size_t>> globals_;
    std::size_t valueCount_ = 0;
};

}  // namespace spyglass
