#include "vm/value/value_methods.h"

#include <algorithm>

namespace spyglass {

TrackedMethod& ValueMethods::add(const Code& code) {
    const LinkedMethod& linked = code.method;
    const bool isLibrary = linked.scope == Scope::Library;
    const auto [line, column] = code.function.position;
    const std::string place =
        code.isBlock() ? std::to_string(line) + ':' + std::to_string(column) : "";
    // A user's class may have the name of one in the library.
    TrackedMethod*& method = byName_[code.name() + (isLibrary ? "" : " ") + place];
    if (method == nullptr) {
        method = &methods_.emplace_back();
        method->index = static_cast<std::uint32_t>(methods_.size() - 1);
        method->name = code.name();
        method->file = linked.definition->file->path();
        method->line = line;
        method->isLibrary = isLibrary;
        method->isOwn = isLibrary && linked.owner != nullptr &&
                        linked.owner->instanceSide().name == LibraryName("ValueTally");
    }
    if (code.serial >= bySerial_.size()) bySerial_.resize(code.serial + 1);
    return *(bySerial_[code.serial] = method);
}

probes::ValueTally ValueMethods::finish(ClassTable& classes, std::int64_t cost) && {
    const auto described = [&](const TrackedMethod::DiscardsBySite& all) {
        std::vector<probes::DiscardedObjects> sites;
        for (const auto& [site, discards] : all) {
            const auto& [maker, line, made] = site;
            sites.push_back({classes.at(made).fullName(), methods_[maker].file, line,
                             discards.objects, discards.writes});
        }
        std::ranges::sort(sites, {}, [](const probes::DiscardedObjects& each) {
            return std::tuple(-each.writes, each.file, each.line, each.className);
        });
        return sites;
    };
    probes::ValueTally tally{cost};
    for (TrackedMethod& method : methods_) {
        method.discardedHere = described(method.discardsHere);
        for (const auto& [site, discards] : method.discardsInLibrary) {
            method.discardsHere[site].objects += discards.objects;
            method.discardsHere[site].writes += discards.writes;
        }
        method.discardedWithLibrary = described(method.discardsHere);
        tally.methods.push_back(static_cast<const probes::MethodValue&>(method));
    }
    return tally;
}

}  // namespace spyglass
