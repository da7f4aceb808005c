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
struct DeferredSend {
    Root receiver;
    LibraryName selector;
    Root argument;

    /// Signals an exception of the library's.
    static DeferredSend signal(Vm& vm, LibraryName className, std::string_view text);
};

/// An extension of the Vm: the host's functions. Each runs on a fiber, with an Array of arguments.
struct HostFunctions {
    std::vector<std::function<Value(Value)>> all;
};

}  // namespace spyglass
