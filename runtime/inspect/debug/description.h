// Describes a value in one short line, and runs no guest code to do it. So it cannot fail, wait or
// change anything, whatever the value's printOn: would do.
#pragma once

#include <string>

#include "vm/vm.h"

namespace spyglass::debug {

/// Such as `an Account(owner: 'Ada', entries: an OrderedCollection(3 4))`.
std::string describe(Vm& vm, Value value);

/// Such as `an Account`.
std::string kindOf(Vm& vm, Value value);

/// Such as `self: an Account(…), amount: 50`, for a call of the interpreter's.
std::string describeArguments(Vm& vm, Activation call);

}  // namespace spyglass::debug
