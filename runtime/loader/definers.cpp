#include "runtime/loader/definers.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <unordered_set>

#include "runtime/loader/load_history.h"
#include "runtime/loader/missing_names.h"
#include "runtime/loader/revision.h"

namespace spyglass {
namespace {

/// What is typed at the shell, or given to `eval`, is in no file.
bool areTwoFiles(const std::string& one, const std::string& other) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    return one != other && fs::exists(one, ignored) && fs::exists(other, ignored) &&
           !fs::equivalent(one, other, ignored);
}

std::string warningsOfRepeats(const ClassDefinition& definition, const SideDefinition& side) {
    std::string warnings;
    std::unordered_set<std::string_view> selectors;
    for (const MethodPointer& method : side.methods) {
        if (selectors.insert(method->selector).second) continue;
        warnings +=
            fmt::format("{}: warning: {}{} has two methods named {}, and the later counts\n",
                        placeOf(definition), definition.name,
                        &side == &definition.classSide ? " class" : "", method->selector);
    }
    return warnings;
}

}  // namespace

void Definers::note(const Class& installed, const ClassDefinition& definition) {
    warnings_ += warningsOfRepeats(definition, definition.instanceSide);
    warnings_ += warningsOfRepeats(definition, definition.classSide);
    if (auto& log = vm_.extension<LoadHistory>().log) log->installed.push_back(definition);
    if (isExtension(definition)) return;
    LoadHistory::Definer& last = vm_.extension<LoadHistory>().definers[&installed];
    if (!last.path.empty() && areTwoFiles(last.path, definition.file->path())) {
        warnings_ += fmt::format(
            "{}: warning: {} is also defined at {}, and the two are merged; rename one, or make "
            "one an extension\n",
            placeOf(definition), definition.name, last.place);
    }
    last = {.path = definition.file->path(), .place = placeOf(definition)};
}

void Definers::noteUpgrade(const Class& installed, const ClassDefinition& definition) {
    auto& definers = vm_.extension<LoadHistory>().definers;
    const auto last = definers.find(&installed);
    if (!isExtension(definition) && last != definers.end() &&
        (paths_.covers(last->second.path) || (!keepsMethodsFromElsewhere(installed) &&
                                              !keepsMethodsFromElsewhere(*installed.otherSide)))) {
        definers.erase(last);
    }
    note(installed, definition);
}

void Definers::report() {
    if (!warnings_.empty()) vm_.output.writeError(warnings_);
}

bool Definers::keepsMethodsFromElsewhere(const Class& side) const {
    return std::ranges::any_of(side.methods, [&](const auto& entry) {
        const Method& method = entry.second;
        return method.origin == Method::Origin::Definition &&
               !paths_.covers(method.definition->file->path());
    });
}

}  // namespace spyglass
