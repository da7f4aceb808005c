#include "runtime/primitives/families.h"

namespace spyglass {

PrimitiveRows mailboxPrimitives() {
    return {};
}

}  // namespace spyglass
