#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows tracingPrimitives() {
    return {};
}

}  // namespace spyglass
