#include "runtime/primitives/registry.h"

#include <algorithm>

#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {

Heap& heapOf(Vm& vm) {
    return vm.heap;
}

// Each primitive is looked for once, when its method is linked. An index would cost every start-up
// more than all those searches do.
Primitive findPrimitive(std::string_view name) {
    const std::string_view own = ownNameOfPrimitive(name);
#define SPYGLASS_FAMILY_ROWS(family) family##Primitives(),
    for (const PrimitiveRows rows : {SPYGLASS_PRIMITIVE_FAMILIES(SPYGLASS_FAMILY_ROWS)}) {
        const auto found = std::ranges::find(rows, own, &PrimitiveRow::name);
        if (found != rows.end()) return found->primitive;
    }
#undef SPYGLASS_FAMILY_ROWS
    return {};
}

}  // namespace spyglass
