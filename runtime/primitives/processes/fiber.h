// How a primitive runs on a fiber. vm/scheduler/fiber.h has the rules.
#pragma once

#include <functional>
#include <string_view>

#include "compiler/yield_hook.h"
#include "vm/vm.h"

namespace spyglass {

/// A primitive ends with `return answerOnFiber(…)` to answer whatever the body answers. The body
/// starts after a poll, so it must capture Roots and not bare values.
Value answerOnFiber(Vm& vm, Fiber::Body body);

/// The same for a body that compiles. The hook gives way whenever the interpreter would have.
Value answerGivingWay(Vm& vm, std::function<Value(YieldHook)> body);

/// What a YieldHook on this fiber calls.
std::function<void()> givingWay(Vm& vm, Fiber& fiber);

/// A body throws this to have a message sent once its fiber is gone, usually to signal an error.
struct PartingSend {
    Root receiver;
    std::string_view selector;
    Root argument;

    /// Signals an exception of the library's.
    static PartingSend signal(Vm& vm, std::string_view className, std::string_view text);
};

/// A class of the library's, or nil.
Value libraryClassObject(Vm& vm, std::string_view name);

}  // namespace spyglass
