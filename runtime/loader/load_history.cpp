#include "runtime/loader/load_history.h"

#include "vm/heap/factory.h"

namespace spyglass {

LoadHistory& LoadHistory::of(Vm& vm) {
    const Cell cell = vm.globals.cell(Scope::Library, "(load history)");
    if (!cell.isBound() || !Native<LoadHistory>::accepts(cell.get())) {
        cell.set(vm.heap, makeNative(vm.heap, std::make_unique<LoadHistory>()));
    }
    return *Native<LoadHistory>(cell.get());
}

}  // namespace spyglass
