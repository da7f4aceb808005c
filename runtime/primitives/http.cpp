#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows httpPrimitives() {
    return {};
}

}  // namespace spyglass
