// How a primitive looks through the stack of its own process, which may have millions of calls.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "runtime/primitives/processes/fiber.h"

namespace spyglass {

inline bool isSignalOf(Activation call, Value exception) {
    return call.self() == exception && call.code().method.is("signalFrom:");
}

/// The call in which an exception was signalled. It is none if the stack has been unwound since, or
/// if it is not among that many calls.
inline Activation signalerOf(Vm& vm, Value exception, std::size_t mostCalls) {
    std::size_t depth = 0;
    for (const Activation call : vm.process().stack.top()) {
        if (++depth > mostCalls) break;
        if (isSignalOf(call, exception)) return call;
    }
    return {};
}

/// Goes on with a walk on a fiber, giving way between its pieces. The calls beneath the primitive
/// cannot change meanwhile, since whatever unwinds them ends the fiber first.
template <std::size_t kCount, typename Visitor>
[[gnu::noinline]] Value walkRestOfStack(Vm& vm, Activation next,
                                        const std::array<Value, kCount>& values, Visitor visit) {
    std::array<Root, kCount> roots;
    for (std::size_t index = 0; index < kCount; ++index) {
        roots.at(index) = vm.roots.add(values.at(index));
    }
    return answerOnFiber(vm, [&vm, roots, visit = std::move(visit),
                              place = vm.process().stack.placeOf(next)](Fiber& fiber) mutable {
        for (;;) {
            const Stack& stack = vm.process().stack;
            Activation call = stack.callAt(place);
            for (std::size_t count = 0; count < Stack::kCallsInPiece; ++count, ++call) {
                const auto visitCall = [&](const auto&... each) { return visit(call, *each...); };
                if (const auto answer = std::apply(visitCall, roots)) return *answer;
                if (!call) return Value::nil();
            }
            place = call ? stack.placeOf(call) : Stack::kPastBottom;
            if (vm.attention.isNeeded()) fiber.suspend(Value::nil());
        }
    });
}

/// Calls `visit(call, values...)` for each call from `call` outwards, and at last with no call,
/// until it has an answer, which is the primitive's. Objects and the stack may move between two
/// visits, so the visitor must keep neither values nor calls.
template <typename Visitor, typename... Values>
Value walkStack(Vm& vm, Activation call, Visitor visit, Values... values) {
    for (std::size_t count = 0; !call || count < Stack::kCallsInPiece; ++count, ++call) {
        if (const std::optional<Value> answer = visit(call, values...)) return *answer;
        if (!call) return Value::nil();
    }
    return walkRestOfStack(vm, call, std::array<Value, sizeof...(Values)>{values...},
                           std::move(visit));
}

/// Answers whether `test(call, values...)` holds for any call of the running process.
template <typename Test, typename... Values>
Value isAnyCall(Vm& vm, Test test, Values... values) {
    Activation call = vm.process().stack.top();
    for (std::size_t left = Stack::kCallsInPiece; call && left > 0; --left, ++call) {
        if (test(call, values...)) return Value::boolean(true);
    }
    if (!call) return Value::boolean(false);
    return walkRestOfStack(vm, call, std::array<Value, sizeof...(Values)>{values...},
                           [test](Activation next, Values... each) mutable -> std::optional<Value> {
                               if (next && !test(next, each...)) return std::nullopt;
                               return Value::boolean(static_cast<bool>(next));
                           });
}

}  // namespace spyglass
