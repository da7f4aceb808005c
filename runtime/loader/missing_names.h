// Pharo's packages name classes, traits and pools that are missing here. A first load goes without
// them and warns. In a reload, a name that was not missing before is an error.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "vm/vm.h"

namespace spyglass {

class MissingNames {
public:
    /// Which definitions may be loaded although a name that they use is newly missing.
    enum class Tolerance : std::uint8_t { None, PharoFormats, AllFormats };

    MissingNames(Vm& vm, std::span<const ClassDefinition* const> definitions, Tolerance tolerance);

    /// As much of the definition as can be installed now, if any. Throws DefinitionError.
    std::optional<ClassDefinition> possiblePartOf(const ClassDefinition& definition);

    /// Warns, and remembers. Call it once the load has taken effect.
    void report();

private:
    bool tolerate(const ClassDefinition& definition, const std::string& absent,
                  const std::string& warning);

    Vm& vm_;
    Tolerance tolerance_;
    std::set<std::string> toCome_;  ///< The classes that the load defines, less those skipped.
    std::set<std::pair<std::string, std::string>> tolerated_;
    std::string warnings_;
};

/// `file:line:column`
std::string placeOf(const ClassDefinition& definition);

}  // namespace spyglass
