// Which file defined each class. Two files that define one class are seldom meant to, so the second
// gets a warning that names the first. So does a definition that has one method twice.
#pragma once

#include <string>

#include "runtime/loader/source_paths.h"
#include "vm/vm.h"

namespace spyglass {

class Definers {
public:
    /// `paths` are those of the load.
    Definers(Vm& vm, const SourcePaths& paths) : vm_(vm), paths_(paths) {}

    /// For a definition that has just been installed.
    void note(const Class& installed, const ClassDefinition& definition);

    /// The same where a running program loads a class again. That is an upgrade, and no clash, if
    /// the class has only moved among the load's files, or if nothing is left of the other file's.
    void noteUpgrade(const Class& installed, const ClassDefinition& definition);

    /// Warns. Call it once the definitions have taken effect.
    void report();

private:
    [[nodiscard]] bool keepsMethodsFromElsewhere(const Class& side) const;

    Vm& vm_;
    const SourcePaths& paths_;
    std::string warnings_;
};

}  // namespace spyglass
