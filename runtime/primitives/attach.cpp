#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows attachPrimitives() {
    return {};
}

}  // namespace spyglass
