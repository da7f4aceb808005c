#pragma once

#include "vm/object/value.h"

namespace spyglass {

class Vm;

/// A primitive as the interpreter calls it: `arguments[0]` is the receiver. It answers a result, or
/// Value::failed(), transferred() or exhausted().
using PrimitiveFunction = Value (*)(Vm& vm, Value* arguments) noexcept;

struct Primitive {
    PrimitiveFunction function = nullptr;
    unsigned argumentCount = 0;  ///< Without the receiver.

    /// It neither looks at the stack nor changes what runs, so it may be called with no frame.
    bool isQuick = false;
};

}  // namespace spyglass
