#pragma once

#include <cstdint>

#include "vm/object/value.h"

namespace spyglass {

class Vm;

/// A primitive as the interpreter calls it: `arguments[0]` is the receiver. It answers a result, or
/// Value::failed(), transferred() or exhausted().
using PrimitiveFunction = Value (*)(Vm& vm, Value* arguments) noexcept;

struct Primitive {
    /// What it writes or reads, for the value analysis.
    enum class Effect : std::uint8_t {
        Builds,      ///< It fills whatever objects it makes. Most make none.
        Allocates,   ///< Its result is blank.
        Compares,    ///< It reads the receiver and its last argument, side by side.
        Searches,    ///< It reads the receiver from its last argument to its result, or to the end.
        PutsLast,    ///< It stores its last argument in the receiver.
        PutsRange,   ///< It stores the receiver's elements from its first argument to its second.
        PutsAll,     ///< It stores them all.
        Appends,     ///< It copies its argument to the collection of a stream.
        Refills,     ///< It answers how many entries it put in the array of a hash table.
        ReadsFile,   ///< It answers how many bytes it put in its second argument.
        WritesFile,  ///< It answers how many bytes went out.
        Prints,      ///< An argument went out, unless it answers the number of an error.
        PrintsLine,
        Sends,  ///< Its argument went to a mailbox.
        SetsGlobal,
        Publishes  ///< It shares its receiver, arguments and result with others.
    };

    PrimitiveFunction function = nullptr;
    unsigned argumentCount = 0;  ///< Without the receiver.

    /// It neither looks at the stack nor changes what runs, so it may be called with no frame.
    bool isQuick = false;
    Effect effect = Effect::Builds;
};

}  // namespace spyglass
