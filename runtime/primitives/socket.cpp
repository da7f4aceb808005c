#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows socketPrimitives() {
    return {};
}

}  // namespace spyglass
