// Installs definitions that come from source files, and decides what a class that is defined again
// keeps of its past. What only guest code can do is left as steps, for `Smalltalk runSteps:`.
#pragma once

#include <span>
#include <vector>

#include "runtime/loader/revision.h"
#include "runtime/loader/source_paths.h"

namespace spyglass {

/// An Array of a receiver, a selector and its arguments.
template <typename... Arguments>
Value makeStep(Vm& vm, Value receiver, LibraryName selector, Arguments... arguments) {
    const std::initializer_list<Value> step{receiver, vm.symbols.intern(selector), arguments...};
    return makeArrayPastLimit(vm.heap, step).value();
}

/// Adds the step, if one is needed, that lets old code go on using variables that were removed.
void addStepToKeep(Vm& vm, const RemovedValues& removed, std::vector<Value>& steps);

class Installer {
public:
    using Definitions = std::span<const ClassDefinition* const>;

    Installer(Vm& vm, const SourcePaths& paths) : vm_(vm), paths_(paths) {}

    /// `later` are the definitions of the same load that are still to come.
    Class& install(Revision& revision, const ClassDefinition& definition, Definitions later);

    /// Call this once the revision is made, since that may replace the classes' objects.
    std::vector<Value> steps(const RemovedValues& removed);

private:
    struct Initializer {
        Class* owner;
        ClassVariableDefinition variable;
    };

    ClassDefinition withKeptVariables(const Class& target, ClassDefinition definition,
                                      Definitions later);
    void noteAddedVariables(const Class& target, const ClassDefinition& extension);

    Vm& vm_;
    const SourcePaths& paths_;
    std::vector<Initializer> initializers_;
};

}  // namespace spyglass
