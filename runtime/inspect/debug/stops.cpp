#include "runtime/inspect/debug/stops.h"

#include <algorithm>

#include "runtime/inspect/debug/notes.h"
#include "vm/heap/factory.h"

namespace spyglass::debug {
namespace {

// The bits of a point's tag.
constexpr std::size_t kIsStatement = 1;
constexpr std::size_t kHasBreakpoint = 2;

std::size_t serialOf(const LinkedMethod& method) {
    return method.codes.front()->serial;
}

}  // namespace

bool canStop(Vm& vm, Activation call) {
    return vm.process().atomicDepth == 0 && vm.scheduler.currentConsole() == nullptr &&
           !findUnwatched(call);
}

void Stops::setBreakpoints(std::vector<Breakpoint> breakpoints, std::optional<Pid> only) {
    breakpoints_ = std::move(breakpoints);
    only_ = only;
    update();
}

void Stops::beginStep(Step kind, Activation from) {
    const Process& process = vm_.process();
    if (from) {
        steps_[process.pid] = {kind, process.stack.offsetOf(from), serialOf(from.code().method)};
    } else {
        steps_[Pid::Vm] = {Step::Into};
    }
    update();
}

void Stops::cancelStep(Pid pid) {
    if (steps_.erase(pid) > 0) update();
}

std::multimap<std::size_t, std::int64_t> Stops::breakpointsIn(Code& code) const {
    std::multimap<std::size_t, std::int64_t> found;
    for (const auto& [number, place, line] : breakpoints_) {
        if (line == 0) {
            if (code.methodStart == nullptr || !matches(place, code.method)) continue;
            const std::vector<StatementNote>& all = notedFunction(vm_, code).statements;
            found.emplace(all.empty() ? code.indexOf(code.methodStart) : all[0].instruction,
                          number);
        } else if (fullPathOf(vm_, code.method.definition->file->path()) == place) {
            for (const StatementNote& each : lineStartsOf(notedFunction(vm_, code))) {
                if (each.position.line == line) found.emplace(each.instruction, number);
            }
        }
    }
    return found;
}

/// A step must see every instruction, since a return can lead to any.
void Stops::choose(Code& code, const AddPoint& add) {
    std::vector<std::size_t> tags(code.instructions().size());
    for (const auto& [index, number] : breakpointsIn(code)) {
        tags[index] |= kHasBreakpoint;
    }
    const bool entersLibrary = std::ranges::any_of(
        steps_, [](const auto& each) { return each.second.kind != Step::Into; });
    if (!steps_.empty() && (code.method.scope == Scope::User || entersLibrary)) {
        for (const StatementNote& each : notedFunction(vm_, code).statements) {
            tags[each.instruction] |= kIsStatement;
        }
    }
    for (std::size_t index = 0; index < tags.size(); ++index) {
        if (tags[index] != 0 || !steps_.empty()) add(index, tags[index]);
    }
}

bool Stops::endsStep(Stepper& step, Activation call, bool isStatement) {
    const Code& code = call.code();
    const std::size_t offset = vm_.process().stack.offsetOf(call);
    const bool isShown =
        !code.method.isHidden && (!call.isLibrary() || step.kind == Step::IntoLibrary);
    if (offset < step.offset) {
        if (isShown) return true;
        // The library has called a block. Its next turn is the next thing to see.
        step = {step.kind == Step::Out ? Step::Out : Step::Into, offset};
        return false;
    }
    const Instruction& next = code.function.instructions[call.nextIndex()];
    const bool isInOwnCall = offset == step.offset && serialOf(code.method) == step.methodSerial;
    if (isInOwnCall && (next.op == Opcode::Return || next.op == Opcode::ReturnConstant)) {
        const Instruction* linked = code.entry + call.nextIndex();
        step.answer = vm_.roots.add(next.op == Opcode::Return ? call.at(next.a)
                                                              : linkedOperand<Value>(linked));
    }
    if (!isStatement || step.kind == Step::Out) return false;
    if (isInOwnCall) return true;
    if (step.kind != Step::Through) return step.kind != Step::Over && isShown;
    return code.isBlock() && serialOf(code.method) == step.methodSerial;
}

Value Stops::reach(Activation call, std::size_t tag) {
    const Process& process = vm_.process();
    auto step = steps_.find(process.pid);
    if (step == steps_.end()) step = steps_.find(Pid::Vm);
    const bool hasStepped =
        step != steps_.end() && endsStep(step->second, call, (tag & kIsStatement) != 0);
    const bool mayBreak = (tag & kHasBreakpoint) != 0 && only_.value_or(process.pid) == process.pid;
    if ((!hasStepped && !mayBreak) || !canStop(vm_, call)) {
        return Value::nil();
    }
    const bool hasReturned = hasStepped && step->second.answer != nullptr &&
                             process.stack.offsetOf(call) < step->second.offset;
    std::vector parts{Value::boolean(hasStepped), Value::boolean(hasReturned),
                      hasReturned ? *step->second.answer : Value::nil()};
    if (mayBreak) {
        for (const auto& [index, number] : breakpointsIn(call.code())) {
            if (index == call.nextIndex()) parts.push_back(Value::integer(number));
        }
    }
    const Value reason = makeArray(vm_.heap, parts).value();
    if (hasStepped) cancelStep(step->first);
    return reason;
}

}  // namespace spyglass::debug
