// What a VM has at most one of, and seldom needs. It is kept in a global of the library whose name
// no source can spell, so it goes with the heap. A kind gives that name as `kGlobalName`.
#pragma once

#include <memory>

#include "vm/heap/factory.h"
#include "vm/vm.h"

namespace spyglass {

/// The VM's resource of that kind, which this makes if there is none yet.
template <typename Kind>
Kind& resourceOf(Vm& vm) {
    const Cell cell = vm.globals.cell(Scope::Library, Kind::kGlobalName);
    if (!cell.isBound() || !Native<Kind>::accepts(cell.get())) {
        cell.set(vm.heap, makeNative(vm.heap, std::make_unique<Kind>(vm)));
    }
    return *Native<Kind>(cell.get());
}

/// The same if it has been made, and else null. This allocates nothing.
template <typename Kind>
Kind* existingResourceOf(Vm& vm) {
    const Value value = vm.globals.find(Scope::Library, Kind::kGlobalName).value_or(Value::nil());
    return Native<Kind>::accepts(value) ? &*Native<Kind>(value) : nullptr;
}

}  // namespace spyglass
