// Puts what the readers made into a VM. Loading has a part that only guest code can do: class
// variables' initial values, class-side `initialize`, and scripts. The loader hands that back as an
// Array of steps, each an Array of receiver, selector and arguments, for `Smalltalk runSteps:`.
#pragma once

#include <vector>

#include "compiler/readers/source_path.h"
#include "vm/vm.h"

namespace spyglass {

class Loader {
public:
    explicit Loader(Vm& vm) : vm_(vm) {}

    /// Declares a script's variables, and answers a block that runs it. Each definition takes
    /// effect where it stands, as a main script's do.
    Closure prepareScript(const SourceUnit& unit, Value self = Value::nil());

    /// Installs one definition of such a script. Throws DefinitionError.
    void install(const ClassDefinition& definition);

    /// Adds a step that, when it runs, loads all of the source or, with a LoadError, none of it.
    void load(const LoadedSource& source);

    /// Call this before anything can collect.
    [[nodiscard]] Value takeSteps();

private:
    Vm& vm_;
    std::vector<Value> steps_;
};

}  // namespace spyglass
