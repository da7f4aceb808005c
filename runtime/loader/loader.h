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

    /// Declares a script's variables, and answers a block that runs it.
    Closure prepareScript(const SourceUnit& unit, Value self = Value::nil());

    /// Installs one definition of a script. Throws DefinitionError.
    void install(const ClassDefinition& definition);

    /// Installs packages: all classes, superclasses first, and then the extensions. What cannot be
    /// defined is skipped with a warning, since real packages name classes that are absent.
    void load(const LoadedSource& source);

    [[nodiscard]] Value takeSteps();

private:
    struct Initializer {
        Class* owner;
        ClassVariableDefinition variable;
    };

    Class& installNoting(const ClassDefinition& definition);
    Class* installOrWarn(const ClassDefinition& definition);
    void warn(const ClassDefinition& definition, std::string_view message);

    Vm& vm_;

    // Classes' objects may be replaced as loading goes on, so the steps are made last.
    std::vector<Initializer> initializers_;
    std::vector<Class*> toInitialize_;
    std::vector<SourceUnit> scripts_;
};

}  // namespace spyglass
