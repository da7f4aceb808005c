#include "runtime/loader/missing_names.h"

#include "compiler/readers/chunk_reader.h"
#include "compiler/readers/tonel_reader.h"
#include "runtime/loader/definition_error.h"
#include "runtime/loader/load_history.h"
#include "runtime/loader/revision.h"

namespace spyglass {
namespace {

bool isInPharoFormat(const SourceFile& file) {
    const bool isFileTree = file.path().ends_with(".json") || file.path().ends_with(".ston");
    return isFileTree || isTonel(file) || isChunkFile(file);
}

}  // namespace

std::string placeOf(const ClassDefinition& definition) {
    return fmt::format("{}:{}:{}", definition.file->path(), definition.position.line,
                       definition.position.column);
}

MissingNames::MissingNames(Vm& vm, std::span<const ClassDefinition* const> definitions,
                           Tolerance tolerance)
    : vm_(vm), tolerance_(tolerance) {
    for (const ClassDefinition* each : definitions) {
        if (!isExtension(*each)) toCome_.insert(each->name);
    }
}

std::optional<ClassDefinition> MissingNames::possiblePartOf(const ClassDefinition& definition) {
    const std::string& name = definition.name;
    const std::string& base = baseNameOf(definition);
    if (!base.empty() && findBase(vm_, definition) == nullptr) {
        // Superclasses come first, so one that is still to come is part of a circle.
        if (base != name && toCome_.contains(base)) {
            refuse("cannot define {}: it would inherit from itself", name);
        }
        const std::string complaint = complaintOfMissingBase(definition);
        if (findRedefined(vm_, definition) != nullptr || !tolerate(definition, base, complaint)) {
            throw DefinitionError(complaint);
        }
        toCome_.erase(name);
        return std::nullopt;
    }
    const auto goesWithout = [&](std::string_view kind, const std::string& absent) {
        if (vm_.globals.findClass(Scope::User, absent) != nullptr) return false;
        const std::string warning =
            fmt::format("{} goes without the {} {}, which is not defined", name, kind, absent);
        if (tolerate(definition, absent, warning)) return true;
        refuse("cannot define {}: its {} {} is not defined", name, kind, absent);
    };
    ClassDefinition possible = definition;
    std::erase_if(possible.instanceSide.traits,
                  [&](const TraitUse& use) { return goesWithout("trait", use.trait); });
    for (const std::string& pool : definition.pools) {
        // A pool is looked for by name as each method is linked, so it may yet turn up.
        if (!toCome_.contains(pool) && !vm_.globals.find(Scope::User, pool)) {
            goesWithout("pool", pool);
        }
    }
    return possible;
}

bool MissingNames::tolerate(const ClassDefinition& definition, const std::string& absent,
                            const std::string& warning) {
    const bool isTolerated =
        vm_.extension<LoadHistory>().missingNames.contains({definition.name, absent}) ||
        tolerance_ == Tolerance::AllFormats ||
        (tolerance_ == Tolerance::PharoFormats && isInPharoFormat(*definition.file));
    if (!isTolerated) return false;
    tolerated_.emplace(definition.name, absent);
    if (auto& log = vm_.extension<LoadHistory>().log) {
        log->omissions.push_back({definition, absent, warning});
    }
    warnings_ += fmt::format("{}: warning: {}\n", placeOf(definition), warning);
    return true;
}

void MissingNames::report() {
    if (warnings_.empty()) return;
    vm_.extension<LoadHistory>().missingNames.merge(tolerated_);
    vm_.output.writeError(warnings_);
}

}  // namespace spyglass
