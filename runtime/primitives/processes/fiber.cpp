// The primitives with which the library's Fiber drives native code.
#include "runtime/primitives/processes/fiber.h"

#include <array>
#include <memory>
#include <vector>

#include "runtime/primitives/families.h"
#include "vm/core/calls.h"

namespace spyglass {
namespace {

/// Once it has started, a fiber belongs to the table too, so dropping this never drops a stack.
struct FiberResource : Resource {
    explicit FiberResource(Fiber::Body body) : fiber(std::make_shared<Fiber>(std::move(body))) {}

    std::shared_ptr<Fiber> fiber;
};

using FiberHandle = Native<FiberResource>;

template <typename... Values>
Value answerBySendingTo(Vm& vm, Value receiver, LibraryName selector, Values... arguments) {
    return answerBySending(vm, &vm.classes.classOf(receiver), vm.symbols.intern(selector),
                           std::array{receiver, arguments...});
}

Value answerByDeferredSend(Vm& vm, const DeferredSend& send) {
    return answerBySendingTo(vm, *send.receiver, send.selector, *send.argument);
}

/// Lets the fiber run until it next stops, by the given means.
Value runTraced(Vm& vm, const std::shared_ptr<Fiber>& fiber, const auto& run) {
    using probes::Event;
    const Pid pid = vm.process().pid;
    if (probes::isOn(Event::FiberResume) && fiber->state() == Fiber::State::Suspended) {
        vm.probes.fire<Event::FiberResume>(pid, fiber->serial());
    }
    const Value transfer = run(pid);
    if (probes::isOn(Event::FiberSuspend) && fiber->state() == Fiber::State::Suspended) {
        vm.probes.fire<Event::FiberSuspend>(pid, fiber->serial(),
                                            transfer.isNil() ? "yield" : "call");
    }
    return transfer;
}

/// No C++ exception gets past here into guest code.
Value fiberResume(Vm& vm, MayCollect /*token*/, Unused /*self*/, FiberHandle handle,
                  Value reply) try {
    const std::shared_ptr<Fiber> fiber = handle->fiber;
    if (!vm.fibers.canResume(vm.process().pid, fiber)) return Value::failed();
    return runTraced(vm, fiber, [&](Pid pid) { return vm.fibers.resume(pid, fiber, reply); });
} catch (const DeferredSend& send) {
    return answerByDeferredSend(vm, send);
} catch (const TooManyFibers& error) {
    return answerByDeferredSend(vm, DeferredSend::signal(vm, "TooManyFibers", error.what()));
} catch (const std::bad_alloc&) {
    return answerBySendingTo(vm, vm.process().object, "heapExhausted");
} catch (const std::exception& error) {
    return answerByDeferredSend(vm, DeferredSend::signal(vm, "HostError", error.what()));
} catch (...) {
    return answerByDeferredSend(
        vm, DeferredSend::signal(vm, "HostError", "The host threw what is not a std::exception"));
}

bool fiberIsSuspended(Unused /*self*/, FiberHandle handle) {
    return handle->fiber->state() == Fiber::State::Suspended;
}

Value fiberAbort(Vm& vm, MayCollect /*token*/, Unused self, FiberHandle handle) {
    if (!fiberIsSuspended(self, handle)) return Value::nil();
    const std::shared_ptr<Fiber> fiber = handle->fiber;
    if (!vm.fibers.canResume(vm.process().pid, fiber)) return Value::failed();
    return runTraced(vm, fiber, [&](Pid pid) { return vm.fibers.abort(pid, fiber); });
}

Value hostCall(Vm& vm, Unused /*self*/, std::int64_t number, Array arguments) {
    const auto index = static_cast<std::size_t>(number);
    const auto& functions = vm.extension<HostFunctions>().all;
    if (index >= functions.size()) return Value::failed();
    return answerOnFiber(vm, [function = functions[index], held = vm.roots.add(arguments.value())](
                                 Fiber& /*fiber*/) { return function(*held); });
}

Value hostSend(Vm& vm, Unused /*self*/, Symbol selector, Value receiver, Array arguments) {
    if (argumentCountOf(selector) != arguments.size() || arguments.size() > kMaxArguments) {
        return Value::failed();
    }
    std::vector values{receiver};
    values.insert(values.end(), arguments.elements().begin(), arguments.elements().end());
    return answerBySending(vm, &vm.classes.classOf(receiver), selector.value(), values);
}

}  // namespace

DeferredSend DeferredSend::signal(Vm& vm, LibraryName className, std::string_view text) {
    return {vm.roots.add(vm.libraryGlobal(className)),
            "signal:", vm.roots.add(makeString(vm.heap, text).value())};
}

// The fiber takes no stack until the driver is ready to clean up after it.
Value answerOnFiber(Vm& vm, Fiber::Body body) {
    const Value handle = makeNative(vm.heap, std::make_unique<FiberResource>(std::move(body)));
    vm.heap.noteExternal(sizeof(FiberResource) + sizeof(Fiber));
    return answerBySendingTo(vm, vm.libraryGlobal("Fiber"), "run:", handle);
}

Value answerGivingWay(Vm& vm, std::function<Value(YieldHook)> body) {
    return answerOnFiber(vm, [&vm, body = std::move(body)](Fiber& fiber) {
        const std::function<void()> giveWay = givingWay(vm, fiber);
        return body(YieldHook(giveWay));
    });
}

// A request of nil asks for nothing but the poll that follows every primitive.
std::function<void()> givingWay(Vm& vm, Fiber& fiber) {
    return [&vm, &fiber] {
        if (vm.attention.isNeeded()) fiber.suspend(Value::nil());
    };
}

PrimitiveRows fiberPrimitives() {
    static constexpr std::array kRows{
        primitive<fiberResume>("fiberResume", Effect::Publishes),
        primitive<fiberAbort>("fiberAbort"),
        primitive<fiberIsSuspended>("fiberIsSuspended"),
        primitive<hostCall>("hostCall", Effect::Publishes),
        primitive<hostSend>("hostSend", Effect::Publishes),
    };
    return kRows;
}

}  // namespace spyglass
