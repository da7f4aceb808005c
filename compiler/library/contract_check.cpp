#include <fmt/format.h>

#include "compiler/library/library_builder.h"
#include "vm/bytecode/library_contract.h"
#include "vm/bytecode/library_image.h"

namespace spyglass {
namespace {

/// With a space after each, and the inherited ones first.
std::string variablesOf(const LibraryImage& library, std::optional<LibraryImage::Entry> entry) {
    if (!entry) return "";
    const ClassDefinition definition = library.readClass(*entry);
    std::string names = variablesOf(library, library.findClass(definition.superclass));
    for (const std::string& name : definition.instanceSide.variables) {
        names += name + ' ';
    }
    return names;
}

/// What is wrong with the class, or nothing.
std::string breachOf(const LibraryImage& library, const LibraryAssumption& row) {
    auto entry = library.findClass(row.name);
    if (!entry) entry = library.findGlobal(row.name);
    if (!entry) return "exists";
    const std::string variables = variablesOf(library, entry);
    std::string_view found = variables;
    for (std::string_view wanted = row.variables;
         wanted != "..." && wanted.size() + found.size() > 0;) {
        if (takeName(wanted) != takeName(found))
            return fmt::format("has the variables | {} |, and not | {}|", row.variables, variables);
    }
    for (auto [side, selectors] :
         {std::pair(Side::Instance, row.selectors), std::pair(Side::Class, row.classSelectors)}) {
        while (!selectors.empty()) {
            const std::string_view selector = takeName(selectors);
            if (!library.readMethod(*entry, side, selector))
                return fmt::format("defines #{}", selector);
        }
    }
    return "";
}

}  // namespace

std::vector<std::string> breachesOfContract(std::string_view image) {
    std::vector<std::string> errors;
    for (const LibraryAssumption& row : kLibraryContract) {
        const std::string breach = breachOf(LibraryImage(image), row);
        if (breach.empty()) continue;
        errors.push_back(fmt::format("vm/bytecode/library_contract.h: C++ assumes that {} {}\n",
                                     row.name, breach));
    }
    return errors;
}

}  // namespace spyglass
