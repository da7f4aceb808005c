// How the guest's own observers keep to the bound: they walk the VM in batches, and have a worker
// write the report.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "runtime/primitives/worker.h"
#include "vm/base/batched.h"

namespace spyglass {

/// A primitive ends with `return answerInBatches(…)` to do the work, and then conclude as one does
/// after a worker. Abandoned work is destroyed by a collection, so it must not touch the VM then.
Value answerInBatches(Vm& vm, Batched work, Conclusion conclusion);

/// Makes a primitive's answer out of a ByteArray.
using BytesUser = std::function<Value(Vm&, Value)>;

/// For a worker to answer. A worker copies the bytes too, if there are many.
Conclusion concludingWithBytes(std::string bytes, BytesUser use = {});

}  // namespace spyglass
