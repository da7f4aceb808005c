#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows fiberPrimitives() {
    return {};
}

}  // namespace spyglass
