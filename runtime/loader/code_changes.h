#pragma once

#include <cstdint>

#include "vm/vm.h"

namespace spyglass {

/// An extension of the Vm, for whoever keeps something that a change to a class would outdate.
struct CodeChanges {
    std::int64_t count = 0;

    static void note(const Vm& vm) {
        if (auto* changes = vm.findExtension<CodeChanges>()) changes->count += 1;
    }
};

}  // namespace spyglass
