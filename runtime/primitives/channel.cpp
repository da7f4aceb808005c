#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows channelPrimitives() {
    return {};
}

}  // namespace spyglass
