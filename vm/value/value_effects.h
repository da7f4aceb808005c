// The writes of a primitive, which no instruction shows. Its row says what kind they are.
#pragma once

#include <cstdint>
#include <span>

#include "vm/code/primitive_function.h"

namespace spyglass {

class ValueTracker;

constexpr bool publishesArguments(Primitive::Effect effect) {
    using enum Primitive::Effect;
    return effect == Publishes || effect == SetsGlobal || effect == Sends;
}

/// Tells the tracker what a primitive did that has succeeded, and answers how many elements it
/// dealt with. `arguments` begins with the receiver. Any guest method may name any primitive, so
/// nothing here relies on more than that success.
std::int64_t applyEffect(ValueTracker& tracker, const Primitive& primitive,
                         std::span<const Value> arguments, Value result, bool isTracked);

}  // namespace spyglass
