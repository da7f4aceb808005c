// How a stopped process reads, changes and leaves its own calls, and how a value is looked into
// without being sent anything.
#include <unistd.h>

#include <algorithm>

#include "runtime/inspect/debug/description.h"
#include "runtime/inspect/debug/notes.h"
#include "runtime/inspect/debug/stops.h"
#include "runtime/inspect/debug/variables.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/processes/stack_walk.h"
#include "runtime/primitives/reflection/mirrors.h"
#include "vm/code/backtrace.h"
#include "vm/core/unfolding.h"
#include "vm/interpreter/unwinder.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

/// The program's innermost call: where the exception was signalled, or else beneath the debugger.
Activation innermostOfProgram(Vm& vm, Value exception) {
    if (const Activation signaler = signalerOf(vm, exception, Stack::kCallsInPiece))
        return signaler;
    const Activation own = debug::findUnwatched(vm.process().stack.top());
    return own ? own : vm.process().stack.top();
}

Backtrace unfoldedBacktrace(Vm& vm, Value exception, std::size_t limit) {
    const Activation first = innermostOfProgram(vm, exception);
    return Backtrace(unfoldCalls(vm, vm.process(), first, Backtrace(first, limit).rest()), limit);
}

/// Each is an Array of its name and, if it has one, its value.
Array variableRows(Vm& vm, Activation call) {
    std::vector<Value> rows;
    const auto add = [&](const std::string& name, const Value* value) {
        std::vector parts{vm.symbols.intern(name)};
        if (value != nullptr) parts.push_back(*value);
        rows.push_back(makeArray(vm.heap, parts).value());
    };
    for (const debug::FrameVariable& each : debug::variablesOf(vm, call)) {
        add(each.note->name, each.slot);
    }
    return makeArray(vm.heap, rows);
}

Array globalRows(Vm& vm, const LinkedMethod& method) {
    if (method.owner != nullptr) return makeArray(vm.heap, std::size_t{0});
    return arrayOf(vm.heap, debug::scriptVariablesOf(vm, method), [&](const auto& each) {
        return makeArray(vm.heap, std::array{vm.symbols.intern(each.first), each.second}).value();
    });
}

/// An Array for each call, which a DebugFrame reads.
Array takeFrames(Vm& vm, Unused /*self*/, Value exception, std::int64_t limit) {
    const Backtrace backtrace = unfoldedBacktrace(vm, exception, static_cast<std::size_t>(limit));
    return arrayOf(vm.heap, backtrace.calls(), [&](Activation call) {
        const LinkedMethod& method = call.code().method;
        const SourcePosition position = debug::placeOf(vm, call);
        const std::array row{
            Value::integer(static_cast<std::int64_t>(vm.process().stack.offsetOf(call))),
            makeString(vm.heap, call.code().name()).value(),
            call.self(),
            method.owner == nullptr ? Value::nil() : method.owner->object,
            vm.symbols.intern(method.definition->selector),
            makeNative(vm.heap, std::make_unique<MethodResource>(method.definition)),
            guestName(vm.heap, debug::fullPathOf(vm, call.file().path())).value(),
            Value::integer(position.line),
            Value::integer(position.column),
            Value::boolean(call.code().isBlock()),
            Value::boolean(call.isLibrary()),
            variableRows(vm, call).value(),
            globalRows(vm, method).value()};
        return makeArray(vm.heap, row).value();
    });
}

/// The call at that offset beneath the primitive's own, with all above it and its caller unfolded.
Activation unfoldedCallAt(Vm& vm, std::int64_t offset) {
    Process& process = vm.process();
    const auto find = [&] {
        Activation call = process.stack.top().caller();
        for (std::size_t depth = 0; call && depth < 2 * Stack::kCallsInPiece; ++call, ++depth) {
            if (std::cmp_equal(process.stack.offsetOf(call), offset) && !call.isInlined())
                return call;
        }
        return Activation();
    };
    const Activation found = find();
    if (!found) return found;
    const Activation caller = found.caller();
    unfoldCalls(vm, process, process.stack.top(), caller ? caller.caller() : caller);
    return find();
}

/// Answers whether blocks may have copies of the old value. It fails for a variable with no value.
std::optional<bool> assignInFrame(Vm& vm, Unused /*self*/, std::int64_t offset, Symbol name,
                                  Value value) {
    const Activation call = unfoldedCallAt(vm, offset);
    if (!call) return std::nullopt;
    for (const debug::FrameVariable& each : debug::variablesOf(vm, call)) {
        if (each.note->name != name.utf8() || each.slot == nullptr) continue;
        debug::assign(vm, each, value);
        return each.note->isCopied;
    }
    return std::nullopt;
}

/// With no offset, the step is from the primitive's caller.
Done beginStep(Vm& vm, Unused /*self*/, std::int64_t kind, Value offset) {
    using Step = debug::Stops::Step;
    const Activation call = offset.isInteger() ? unfoldedCallAt(vm, offset.asInteger())
                                               : vm.process().stack.top().caller();
    if (!call || kind < 0 || kind > static_cast<int>(Step::Out)) return Done::No;
    vm.extension<debug::Stops>().beginStep(static_cast<Step>(kind), call);
    return Done::Yes;
}

/// This and the next answer a cleanup block for as long as there is one to run first.
Value returnFromFrame(Vm& vm, Unused /*self*/, std::int64_t offset, Value answer) {
    const Activation call = unfoldedCallAt(vm, offset);
    if (!call || call.code().role != Code::Role::None) return Value::failed();
    if (const Value cleanup = takeCleanupAbove(vm, call); !cleanup.isNil()) return cleanup;
    vm.extension<debug::Stops>().beginStep(debug::Stops::Step::Out, call);
    abandonCalls(vm, call);
    if (call.caller()) {
        vm.process().stack.returnFrom(call, answer);
    } else {
        finishProcess(vm, answer);
    }
    return Value::transferred();
}

/// A method starts again as it is defined now.
Value restartFrame(Vm& vm, Unused /*self*/, std::int64_t offset) {
    const Activation call = unfoldedCallAt(vm, offset);
    if (!call || call.code().role != Code::Role::None) return Value::failed();
    if (const Value cleanup = takeCleanupAbove(vm, call); !cleanup.isNil()) return cleanup;
    Code* code = &call.code();
    Class* owner = code->isBlock() ? nullptr : code->method.owner;
    if (owner != nullptr && vm.classes.classOf(call.self()).isOrInheritsFrom(*owner)) {
        const Value selector = vm.symbols.intern(code->method.definition->selector);
        if (const FoundMethod found = vm.classes.lookup(owner, selector)) {
            Code& current = vm.linker.codeOf(found);
            if (current.argumentCount == code->argumentCount) code = &current;
        }
    }
    Stack& stack = vm.process().stack;
    abandonCalls(vm, call);
    stack.restart(call, *code);
    vm.extension<debug::Stops>().beginStep(debug::Stops::Step::Over, stack.top());
    return Value::transferred();
}

/// For each of the innermost calls, its line in a report and then its receiver and arguments.
Array valuesOfCalls(Vm& vm, Unused /*self*/, Value exception) {
    constexpr std::size_t kMostCalls = 12;
    const Backtrace backtrace = unfoldedBacktrace(vm, exception, kMostCalls);
    return arrayOf(vm.heap, backtrace.calls(), [&](Activation call) {
        const std::array row{makeString(vm.heap, Backtrace::lineOf(call)).value(),
                             makeString(vm.heap, debug::describeArguments(vm, call)).value()};
        return makeArray(vm.heap, row).value();
    });
}

/// What a process with a console writes goes to a client, which may be writing to anything.
bool writesToTerminal(Vm& vm, Unused /*self*/, std::int64_t descriptor) {
    return vm.scheduler.currentConsole() == nullptr && isatty(static_cast<int>(descriptor)) != 0;
}

std::string describeValue(Vm& vm, Unused /*self*/, Value value) {
    return debug::describe(vm, value);
}

Value classOfValue(Vm& vm, Unused /*self*/, Value value) {
    return vm.classes.classOf(value).object;
}

bool isOfLibrary(Vm& vm, Unused /*self*/, Value value) {
    return vm.classes.classOf(value).instanceSide().scope == Scope::Library;
}

/// Each instance variable as an Array of its name and its value.
Array fieldsOfValue(Vm& vm, Unused /*self*/, Value value) {
    std::vector<Value> rows;
    if (hasFormat(value, Format::Fixed)) {
        const std::vector<std::string>& names = vm.classes.classOf(value).variables;
        const std::span<Value> slots = value.asObject()->slots();
        for (std::size_t index = 0; index < std::min(names.size(), slots.size()); ++index) {
            const std::array row{vm.symbols.intern(names[index]), slots[index]};
            rows.push_back(makeArray(vm.heap, row).value());
        }
    }
    return makeArray(vm.heap, rows);
}

std::string textOfFile(Unused /*self*/, MethodMirror method) {
    return std::string(method->file->text());
}

}  // namespace

PrimitiveRows debugFramePrimitives() {
    static constexpr std::array kRows{
        primitive<takeFrames>("debugFrames"),
        primitive<assignInFrame>("debugAssign"),
        primitive<beginStep>("debugStep"),
        primitive<returnFromFrame>("debugReturn"),
        primitive<restartFrame>("debugRestart"),
        primitive<valuesOfCalls>("debugValuesOfCalls"),
        primitive<writesToTerminal>("debugIsTerminal"),
        primitive<describeValue>("debugDescribe"),
        primitive<classOfValue>("debugClassOf"),
        primitive<fieldsOfValue>("debugFieldsOf"),
        primitive<isOfLibrary>("debugIsOfLibrary"),
        primitive<textOfFile>("debugTextOfFile"),
    };
    return kRows;
}

}  // namespace spyglass
