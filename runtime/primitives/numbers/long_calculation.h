#pragma once

#include "runtime/primitives/numbers/integer.h"
#include "vm/object/views.h"

namespace spyglass {

class Vm;

/// The primitive for the Calculation with this selector, whatever it costs. Answers nil if the
/// operands will not do, or if there is no answer that an integer can hold.
Value calculateOnWorker(Vm& vm, Integer self, Symbol selector, Integer other, Integer third);

}  // namespace spyglass
