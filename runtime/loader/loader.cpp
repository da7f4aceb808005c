#include "runtime/loader/loader.h"

#include <algorithm>

#include "runtime/loader/definers.h"
#include "runtime/loader/load_probes.h"
#include "runtime/loader/pending_load.h"
#include "vm/heap/factory.h"

namespace spyglass {

Closure Loader::prepareScript(const SourceUnit& unit, Value self) {
    for (const std::string& name : unit.variables) {
        if (!vm_.globals.find(Scope::User, name)) vm_.globals.define(name, Value::nil());
    }
    Class* owner = self.isNil() ? nullptr : &vm_.classes.classOf(self);
    return Closure(vm_.linker.makeClosure(vm_.linker.link(unit.script, owner, Scope::User), self));
}

void Loader::install(const ClassDefinition& definition) {
    // The shell reads each entry as a new file of the same name.
    const auto isOutdated = [&](const Method& method) {
        const SourcePointer& file = method.definition->file;
        return method.origin == Method::Origin::Definition && file != definition.file &&
               file->path() == definition.file->path();
    };
    const SourcePaths paths(*definition.file);
    Installer installer(vm_, paths);
    Definers definers(vm_, paths);
    const Revision::Record record = Revision::make(vm_, [&](Revision& revision) {
        if (Class* old = findRedefined(vm_, definition)) revision.dropMethods(*old, isOutdated);
        definers.note(installer.install(revision, definition, {}), definition);
    });
    definers.report();
    std::ranges::copy(installer.steps(record.removedValues), std::back_inserter(steps_));
}

void Loader::load(const LoadedSource& source) {
    for (const SourceUnit& unit : source.units) {
        reportSource(vm_, unit);
    }
    // Paths that the command line loads together are no one folder. Among them may be scripts that
    // load their own superclasses when they run.
    using enum MissingNames::Tolerance;
    const auto tolerance = source.folder.empty() ? AllFormats : PharoFormats;
    const Value pending = makeNative(vm_.heap, std::make_unique<PendingLoad>(source, tolerance));
    steps_.push_back(makeStep(vm_, vm_.libraryGlobal("SourceLoad"), "run:", pending));
}

Value Loader::takeSteps() {
    return makeArrayPastLimit(vm_.heap, std::exchange(steps_, {})).value();
}

}  // namespace spyglass
