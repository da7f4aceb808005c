// The steps of a load, for SourceLoad. One that makes progress answers an Array of a record and the
// work that is left to the guest. One that is refused answers an Array of the reason and the place.
#include <array>

#include "runtime/loader/definition_error.h"
#include "runtime/loader/pending_load.h"
#include "runtime/primitives/families.h"
#include "vm/code/literals.h"

namespace spyglass {
namespace {

Value arrayOf(Vm& vm, std::span<const Value> elements) {
    return makeArrayPastLimit(vm.heap, elements).value();
}

Value describe(Vm& vm, PendingLoad::Progress progress) {
    Revision::Record& record = progress.record;
    const std::array parts{makeNative(vm.heap, std::move(record.journal)),
                           record.journalValues.value(), arrayOf(vm, record.removedValues.all)};
    return arrayOf(vm, std::array{arrayOf(vm, parts), arrayOf(vm, progress.work)});
}

Value describe(Vm& vm, const DefinitionError& error, const PendingLoad& load) {
    return arrayOf(vm, std::array{makeString(vm.heap, error.what()).value(),
                                  makeString(vm.heap, load.place()).value()});
}

Value prepareScripts(Vm& vm, Unused /*self*/, Native<PendingLoad> load) {
    return describe(vm, load->prepareScripts(vm));
}

Value installPackage(Vm& vm, Unused /*self*/, Native<PendingLoad> load) try {
    return describe(vm, load->installPackage(vm));
} catch (const DefinitionError& error) {
    return describe(vm, error, *load);
}

/// Answers nil for a definition that is not of this load.
Value installFrom(Vm& vm, Unused /*self*/, Native<PendingLoad> load,
                  Native<PendingDefinition> first) try {
    auto progress = load->installFrom(vm, *first->definition);
    return progress ? describe(vm, std::move(*progress)) : Value::nil();
} catch (const DefinitionError& error) {
    return describe(vm, error, *load);
}

bool hasInstalledAll(Unused /*self*/, Native<PendingLoad> load) {
    return load->hasInstalledAll();
}

void release(Vm& vm, Unused /*self*/, Native<PendingLoad> load) {
    load->releaseProcessor(vm.process());
}

/// Answers steps. It fails if other changes have made the old classes impossible.
std::optional<Value> undo(Vm& vm, Unused /*self*/, Native<Journal> journal, Array values,
                          Array removedValues) {
    if (!journal->canRestore(vm, values.elements())) return std::nullopt;
    Reshaper reshaper(vm);
    journal->restore(vm, values.elements(), reshaper);
    std::vector<Value> steps;
    addStepToKeep(vm, reshaper.finish(), steps);
    Reshaper::refill(vm, removedValues.elements());
    return arrayOf(vm, steps);
}

}  // namespace

PrimitiveRows reloadingPrimitives() {
    static constexpr std::array kRows{
        primitive<prepareScripts>("loadPrepareScripts"),
        primitive<installPackage>("loadInstallPackage"),
        primitive<installFrom>("loadInstallFrom"),
        primitive<hasInstalledAll>("loadHasInstalledAll"),
        primitive<release>("loadRelease"),
        primitive<undo>("loadUndo"),
    };
    return kRows;
}

}  // namespace spyglass
