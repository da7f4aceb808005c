#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows programPrimitives() {
    return {};
}

}  // namespace spyglass
