// The events of loading. A change that is refused fires none.
#pragma once

#include "vm/vm.h"

namespace spyglass {

inline void reportSource(Vm& vm, const SourceUnit& unit) {
    if (!probes::isOn(probes::Event::SourceLoad)) return;
    if (!unit.script && unit.definitions.empty()) return;
    const auto& file = unit.script ? unit.script->file : unit.definitions.front()->file;
    vm.probes.fire<probes::Event::SourceLoad>(vm.scheduler.currentPid(), file->path().c_str(),
                                              unit.definitions.size());
}

inline void reportClass(Vm& vm, const Class& defined) {
    if (!probes::isOn(probes::Event::ClassDefine)) return;
    vm.probes.fire<probes::Event::ClassDefine>(
        vm.scheduler.currentPid(), defined.name.c_str(),
        defined.superclass == nullptr ? "" : defined.superclass->name.c_str());
}

inline void reportMethod(Vm& vm, const Class& side, const MethodDefinition& method) {
    if (!probes::isOn(probes::Event::MethodInstall)) return;
    vm.probes.fire<probes::Event::MethodInstall>(
        vm.scheduler.currentPid(), side.fullName().c_str(), method.selector.c_str(),
        method.file->path().c_str(), method.function.position.line);
}

}  // namespace spyglass
