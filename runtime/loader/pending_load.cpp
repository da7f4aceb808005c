#include "runtime/loader/pending_load.h"

#include <algorithm>

#include "runtime/loader/loader.h"
#include "runtime/loader/loading_order.h"

namespace spyglass {
namespace {

bool definesClassInitialize(const ClassDefinition& definition) {
    return std::ranges::any_of(definition.classSide.methods, [](const MethodPointer& method) {
        return method->selector == "initialize";
    });
}

/// A reload keeps the values of class variables, so it must not initialize them again.
bool wasInitialized(Vm& vm, const ClassDefinition& definition) {
    const Class* before =
        isExtension(definition) ? findBase(vm, definition) : findRedefined(vm, definition);
    return before != nullptr &&
           before->otherSide->methods.contains(vm.symbols.intern("initialize"));
}

}  // namespace

PendingLoad::PendingLoad(LoadedSource source, MissingNames::Tolerance tolerance)
    : source_(std::move(source)), paths_(source_), tolerance_(tolerance) {
    if (!source_.isScript) {
        definitions_ = inLoadingOrder(source_.units);
        return;
    }
    outline_.emplace(source_.units.front());
    for (const ClassPointer& each : source_.units.front().definitions) {
        definitions_.push_back(each.get());
    }
}

PendingLoad::Progress PendingLoad::prepareScripts(Vm& vm) {
    Progress progress{.record = Revision::make(vm, [&](Revision& revision) {
                          for (const SourceUnit& unit : source_.units) {
                              for (const std::string& name : unit.variables) {
                                  if (vm.globals.find(Scope::User, name)) continue;
                                  revision.defineGlobal(name, Value::nil());
                              }
                          }
                      })};
    for (const SourceUnit& unit : source_.units) {
        if (unit.script) progress.work.push_back(Loader(vm).prepareScript(unit).value());
    }
    return progress;
}

PendingLoad::Progress PendingLoad::installPackage(Vm& vm) {
    const std::size_t end = source_.isScript ? next_ : definitions_.size();
    const auto pending = std::span(definitions_).subspan(next_, end - next_);
    const bool isReload = std::ranges::any_of(
        pending, [&](const ClassDefinition* each) { return findRedefined(vm, *each) != nullptr; });
    std::set<std::string> uninitialized;
    for (const ClassDefinition* each : pending) {
        if (definesClassInitialize(*each) && !wasInitialized(vm, *each)) {
            uninitialized.insert(each->name);
        }
    }

    MissingNames missingNames(vm, pending, isReload ? MissingNames::Tolerance::None : tolerance_);
    Installer installer(vm, paths_);
    Definers definers(vm, paths_);
    std::vector<const Class*> toInitialize;
    Revision::Record record = Revision::make(vm, [&](Revision& revision) {
        for (; next_ < end; ++next_) {
            place_ = placeOf(*definitions_[next_]);
            const auto possible = missingNames.possiblePartOf(*definitions_[next_]);
            if (!possible) continue;
            const Class& installed = install(vm, revision, installer, definers, *possible);
            if (!installed.isTrait && definesClassInitialize(*possible) &&
                uninitialized.erase(possible->name) > 0) {
                toInitialize.push_back(&installed);
            }
        }
    });
    missingNames.report();
    definers.report();

    std::vector<Value> steps = installer.steps(record.removedValues);
    sortToInitialize(toInitialize, source_);
    for (const Class* each : toInitialize) {
        steps.push_back(isReload ? makeStep(vm, each->object, "initialize")
                                 : makeStep(vm, vm.libraryGlobal("Smalltalk"),
                                            "initializeLoaded:", each->object));
    }
    return {std::move(record), std::move(steps)};
}

std::optional<PendingLoad::Progress> PendingLoad::installFrom(Vm& vm,
                                                              const ClassDefinition& definition) {
    const bool isNext = next_ < definitions_.size() && definitions_[next_] == &definition;
    if (!outline_ ||
        (!isNext && std::ranges::find(definitions_, &definition) == definitions_.end())) {
        return std::nullopt;
    }
    const std::size_t end = isNext ? outline_->endOfStep(vm, next_) : next_;

    Installer installer(vm, paths_);
    Definers definers(vm, paths_);
    Revision::Record record = Revision::make(vm, [&](Revision& revision) {
        for (; next_ < end; ++next_) {
            place_ = placeOf(*definitions_[next_]);
            install(vm, revision, installer, definers, *definitions_[next_]);
        }
    });
    definers.report();
    if (hasInstalledAll()) {
        releaseProcessor(vm.process());
    } else {
        holdProcessor(vm.process());
    }
    std::vector<Value> steps = installer.steps(record.removedValues);
    return Progress{std::move(record), std::move(steps)};
}

Class& PendingLoad::install(Vm& vm, Revision& revision, Installer& installer, Definers& definers,
                            const ClassDefinition& definition) {
    const bool isFirst = !isExtension(definition) && defined_.insert(definition.name).second;
    if (Class* target = findRedefined(vm, definition); target != nullptr && isFirst) {
        revision.dropMethods(*target, [&](const Method& method) {
            return paths_.covers(method.definition->file->path());
        });
    }
    Class& installed =
        installer.install(revision, definition, std::span(definitions_).subspan(next_ + 1));
    if (isFirst) {
        definers.noteUpgrade(installed, definition);
    } else {
        definers.note(installed, definition);
    }
    return installed;
}

/// As an `<atomic>` method does, but from the middle of one frame to the middle of another.
void PendingLoad::holdProcessor(Process& process) {
    if (holder_) return;
    holder_ = process.pid;
    process.atomicDepth += 1;
}

void PendingLoad::releaseProcessor(Process& process) {
    if (holder_ != process.pid) return;
    holder_.reset();
    process.atomicDepth -= 1;
}

}  // namespace spyglass
