// How a primitive does slow native work on another thread, while only its process waits. The rules:
//
//  - The work sees nothing of the VM. It owns what it captures, and answers a conclusion, which
//    runs on the VM's thread and makes the primitive's answer. The primitive cannot fail by then.
//  - Work that Computes may use the bytes of an object that is old, that it holds a Root for, and
//    that no process can change or see change: a large integer, or a private copy. It takes a span
//    beforehand, and touches neither the header nor the Root.
//  - The conclusion runs after polls, so it holds Roots and not bare values. It is never run if the
//    process is unwound first. If it throws HeapExhausted it is run again after a collection.
//  - Long work looks at its stop_token now and then. What it answers after a stop is ignored.
//  - std::bad_alloc becomes OutOfMemory, std::system_error a refusal (see host.h), and any other
//    exception a HostError.
//  - An atomic method must not be interleaved and the virtual clock must repeat, so there the work
//  is
//    done on the spot, unless it Waits. So it is if the system allows no more threads.
#pragma once

#include <functional>
#include <stop_token>

#include "runtime/io/workers.h"
#include "vm/vm.h"

namespace spyglass {

using io::WorkKind;
using Conclusion = std::function<Value(Vm&)>;
using Work = std::function<Conclusion(const std::stop_token&)>;

/// A primitive that takes a `Vm&` ends with `return answerFromWorker(…)`. The name is the operation
/// that the io_wait probe reports. `whenOver` runs once on the VM's thread, before any conclusion,
/// however the work ended. It must not touch the heap.
Value answerFromWorker(Vm& vm, WorkKind kind, const char* name, Work work,
                       std::function<void()> whenOver = {});

/// Whether work of this kind would be done on the spot.
bool worksOnTheSpot(const Vm& vm, WorkKind kind);

/// The conclusion for a value that is not an object, such as a SmallInteger.
inline Conclusion answering(Value immediate) {
    return [immediate](Vm& /*vm*/) { return immediate; };
}

}  // namespace spyglass
