// Calling blocks and selectors, unwinding, and looking at the stack.
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "runtime/primitives/families.h"
#include "runtime/primitives/processes/stack_walk.h"
#include "vm/code/backtrace.h"
#include "vm/core/calls.h"
#include "vm/core/unfolding.h"
#include "vm/interpreter/unwinder.h"

namespace spyglass {
namespace {

Value callBlock(Vm& vm, Closure self, std::span<const Value> arguments) {
    if (self.code().argumentCount != arguments.size()) return Value::failed();
    return answerByCalling(vm, self, arguments);
}

template <typename... Values>
Value blockValue(Vm& vm, Closure self, Values... arguments) {
    return callBlock(vm, self, std::array<Value, sizeof...(Values)>{arguments...});
}

Value blockValueWithArguments(Vm& vm, Closure self, Array arguments) {
    return callBlock(vm, self, arguments.elements());
}

std::int64_t blockArgumentCount(Closure self) {
    return self.code().argumentCount;
}

Value blockReceiver(Closure self) {
    return self.self();
}

std::string blockName(Closure self) {
    return self.code().name();
}

Value performFrom(Vm& vm, Class& start, Symbol selector, std::span<const Value> values) {
    const CallTarget* known = vm.sendCache.peek(start.index, selector.value());
    const std::size_t count = known ? known->code->argumentCount : argumentCountOf(selector);
    if (count + 1 != values.size() || count > kMaxArguments) return Value::failed();
    return answerBySending(vm, &start, selector.value(), values);
}

template <typename... Values>
Value perform(Vm& vm, Value self, Symbol selector, Values... arguments) {
    return performFrom(vm, vm.classes.classOf(self), selector, std::array{self, arguments...});
}

Value performInSuperclass(Vm& vm, Value self, Symbol selector, Array arguments, Value superclass) {
    Class* start = vm.classes.fromObject(superclass);
    if (start == nullptr || !vm.classes.classOf(self).isOrInheritsFrom(*start)) {
        return Value::failed();
    }
    std::vector values{self};
    values.insert(values.end(), arguments.elements().begin(), arguments.elements().end());
    return performFrom(vm, *start, selector, values);
}

Value performOnAnother(Vm& vm, Unused /*self*/, Value receiver, Symbol selector, Array arguments,
                       Value superclass) {
    return performInSuperclass(vm, receiver, selector, arguments, superclass);
}

Value performWithArguments(Vm& vm, Value self, Symbol selector, Array arguments) {
    return performInSuperclass(vm, self, selector, arguments, vm.classes.classOf(self).object);
}

Value continueUnwinding(Vm& vm, Unused /*self*/, Value token, Value answer) {
    unwind(vm, token, answer);
    return Value::transferred();
}

Value currentHandler(Vm& vm, Unused /*self*/) {
    return vm.process().handler;
}

void setHandler(Vm& vm, Unused /*self*/, Value handler) {
    vm.process().handler = handler;
}

Value exceptionIsUnderWay(Vm& vm, Value self) {
    return isAnyCall(vm, [](Activation call, Value each) { return isSignalOf(call, each); }, self);
}

Value homeIsUnderWay(Vm& vm, Unused /*self*/, Value token) {
    return isAnyCall(vm, [](Activation call, Value each) { return call.isHomeOf(each); }, token);
}

/// What terminateCurrent() decides, for a stack that is too deep for that.
Value deferTerminationToCleanup(Vm& vm, Unused /*self*/) {
    return walkStack(
        vm, vm.process().stack.top().caller(),
        [&vm, outermost = Stack::kPastBottom](Activation call) mutable -> std::optional<Value> {
            const Stack& stack = vm.process().stack;
            if (!call) return Value::boolean(deferTermination(stack.callAt(outermost)));
            if (call.code().role == Code::Role::Cleanup) outermost = stack.placeOf(call);
            return std::nullopt;
        });
}

/// Whether that process is inside a call to the receiver.
bool isCalledIn(Vm& vm, Value self, Value processObject) {
    Process* process = vm.scheduler.processes().fromObject(processObject);
    if (process == nullptr) return false;
    for (const Activation call : process->stack.top()) {
        if (call.self() == self) return true;
    }
    return false;
}

/// Makes the receiver if compiled code has done without it, and brings the call up to date.
Value selfOf(Vm& vm, Activation& call) {
    if (call.self().isSentinel()) call = unfold(vm, vm.process(), call, Cause::Inspection);
    return call.self();
}

/// Whether one method of that selector is running twice with the same receiver.
bool isReentered(Vm& vm, Unused /*self*/, Symbol selector) {
    std::set<std::pair<const Code*, std::uint64_t>> seen;
    const std::string name = selector.utf8();
    for (Activation call = vm.process().stack.top(); call; ++call) {
        const Code& code = call.code();
        if (code.isBlock() || code.method.definition->selector != name) continue;
        if (!seen.emplace(&code, selfOf(vm, call).bits()).second) return true;
    }
    return false;
}

/// As exceptionIsUnderWay, but a call that gives the exception to its handler is proof enough. That
/// is near the top of the stack, where the signal is beneath every handler that has passed it on.
Value exceptionIsHandledBy(Vm& vm, Value self, Value itsHandler) {
    const auto isProof = [](Activation call, Value exception, Value handler) {
        if (isSignalOf(call, exception)) return true;
        if (call.self() != handler || call.code().isBlock()) return false;
        return call.code().argumentCount == 1 && call.at(1) == exception;
    };
    return isAnyCall(vm, isProof, self, itsHandler);
}

/// The receiver of the innermost call that is neither the exception's own nor its class's.
Value exceptionOutsideReceiver(Vm& vm, Value self) {
    const Value ownClass = vm.classes.classOf(self).object;
    for (Activation call = vm.process().stack.top(); call; ++call) {
        const Value receiver = selfOf(vm, call);
        if (receiver != self && receiver != ownClass) return receiver;
    }
    return Value::nil();
}

/// Whether a cleanup block is running somewhere inside the outermost call to the receiver.
Value isCleaningUpInside(Vm& vm, Value self) {
    auto isInside = [hasPassedCleanup = false](Activation call, Value receiver) mutable {
        hasPassedCleanup |= call.code().role == Code::Role::Cleanup;
        return hasPassedCleanup && call.self() == receiver;
    };
    return isAnyCall(vm, isInside, self);
}

Value isCleaningUp(Vm& vm, Unused /*self*/) {
    return isAnyCall(vm, [](Activation call) { return call.code().role == Code::Role::Cleanup; });
}

/// The places at which unwinding could run a cleanup or come to rest, before it has left the
/// outermost call to this object.
Value countUnwindStopsInside(Vm& vm, Value self) {
    auto count = [passed = 0, inside = 0](Activation call,
                                          Value receiver) mutable -> std::optional<Value> {
        if (!call) return Value::integer(inside);
        const bool protects = call.code().role == Code::Role::Protect;
        if (call.has(Activation::HasHome) || (protects && !call.has(Activation::Settled)))
            passed += 1;
        if (call.self() == receiver) inside = passed;
        return std::nullopt;
    };
    return walkStack(vm, vm.process().stack.top(), count, self);
}

/// Finishes the report of a deep stack: it counts the calls, and remembers where the last few are.
struct OutermostCalls {
    Vm& vm;
    std::string text;
    std::size_t count = 0;
    std::array<std::size_t, Backtrace::kOutermostShown> places{};

    std::optional<Value> operator()(Activation call) {
        const Stack& stack = vm.process().stack;
        if (call) {
            if (!call.code().method.isHidden)
                places.at(count++ % places.size()) = stack.placeOf(call);
            return std::nullopt;
        }
        const std::size_t skipped = count - std::min(count, places.size());
        if (skipped > 0) text += Backtrace::lineForSkipped(skipped);
        for (std::size_t index = skipped; index < count; ++index) {
            text += Backtrace::lineOf(stack.callAt(places.at(index % places.size())));
        }
        return makeString(vm.heap, text).value();
    }
};

Value stackReport(Vm& vm, Value self, String message) {
    const Activation signaler = signalerOf(vm, self, Stack::kCallsInPiece);
    const Backtrace backtrace(signaler ? signaler : vm.process().stack.top());
    if (!backtrace.rest()) return makeString(vm.heap, backtrace.report(message.utf8())).value();
    const std::vector<Activation>& calls = backtrace.calls();
    return walkStack(vm,
                     calls.size() > Backtrace::kInnermostShown ? calls[Backtrace::kInnermostShown]
                                                               : backtrace.rest(),
                     OutermostCalls{vm, backtrace.reportOfInnermost(message.utf8())});
}

/// An Array for each call, with what a Context answers about it.
Array describeCalls(Vm& vm, Activation innermost) {
    constexpr std::size_t kMostCalls = 200;
    innermost = unfoldCalls(vm, vm.process(), innermost, Backtrace(innermost, kMostCalls).rest());
    const Backtrace backtrace(innermost, kMostCalls);
    std::vector<Value> rows;
    for (const Activation& call : backtrace.calls()) {
        const LinkedMethod& method = call.code().method;
        const std::array row{call.self(),
                             vm.symbols.intern(method.definition->selector),
                             method.owner == nullptr ? Value::nil() : method.owner->object,
                             makeArray(vm.heap, call.selfAndArguments().subspan(1)).value(),
                             vm.symbols.intern(call.file().path()),
                             Value::integer(call.position().line),
                             Value::boolean(call.code().isBlock()),
                             Value::boolean(call.isLibrary())};
        rows.push_back(makeArray(vm.heap, row).value());
    }
    return makeArray(vm.heap, rows);
}

Array currentCalls(Vm& vm, Unused /*self*/) {
    return describeCalls(vm, vm.process().stack.top());
}

std::optional<Array> signalerCalls(Vm& vm, Value self) {
    const Activation signaler = signalerOf(vm, self, Stack::kMaxBytes);
    return signaler ? std::optional(describeCalls(vm, signaler)) : std::nullopt;
}

}  // namespace

PrimitiveRows controlPrimitives() {
    static constexpr std::array kRows{
        primitive<blockValue<>>("blockValue0"),
        primitive<blockValue<Value>>("blockValue1"),
        primitive<blockValue<Value, Value>>("blockValue2"),
        primitive<blockValue<Value, Value, Value>>("blockValue3"),
        primitive<blockValue<Value, Value, Value, Value>>("blockValue4"),
        primitive<blockValueWithArguments>("blockValueWithArguments"),
        primitive<blockArgumentCount>("blockArgumentCount"),
        primitive<blockReceiver>("blockReceiver"),
        primitive<blockName>("blockName"),
        primitive<perform<>>("perform0"),
        primitive<perform<Value>>("perform1"),
        primitive<perform<Value, Value>>("perform2"),
        primitive<perform<Value, Value, Value>>("perform3"),
        primitive<performWithArguments>("performWithArguments"),
        primitive<performInSuperclass>("performInSuperclass"),
        primitive<performOnAnother>("100/4"),
        primitive<continueUnwinding>("continueUnwinding"),
        primitive<homeIsUnderWay>("homeIsUnderWay"),
        primitive<deferTerminationToCleanup>("deferTerminationToCleanup"),
        primitive<leaveCleanup>("leaveCleanup"),
        quickPrimitive<currentHandler>("currentHandler"),
        quickPrimitive<setHandler>("setHandler"),
        primitive<isCleaningUp>("isCleaningUp"),
        primitive<countUnwindStopsInside>("countUnwindStopsInside"),
        primitive<isCleaningUpInside>("isCleaningUpInside"),
        primitive<isCalledIn>("isCalledIn"),
        primitive<isReentered>("isReentered"),
        primitive<exceptionIsUnderWay>("exceptionIsUnderWay"),
        primitive<exceptionIsHandledBy>("exceptionIsHandledBy"),
        primitive<exceptionOutsideReceiver>("exceptionOutsideReceiver"),
        primitive<stackReport>("stackReport"),
        primitive<currentCalls>("currentCalls"),
        primitive<signalerCalls>("signalerCalls"),
    };
    return kRows;
}

}  // namespace spyglass
