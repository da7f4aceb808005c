// The events that happen in the library's Smalltalk code, which fires them through class Probe.
#include <array>

#include "runtime/primitives/families.h"
#include "vm/code/backtrace.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using probes::Event;

std::string classNameOf(Vm& vm, Value value) {
    return vm.classes.classOf(value).fullName();
}

/// The text of a String or a Symbol, and the class of anything else.
std::string describe(Vm& vm, Value value) {
    return String::accepts(value) ? String(value).utf8() : classNameOf(vm, value);
}

/// The pid of a process, even of one that has ended.
Pid pidOf(Value process) {
    const Value* pid = kernelSlot(process, Process::PidSlot);
    return pid != nullptr && pid->isInteger() ? Pid{pid->asInteger()} : Pid::Vm;
}

template <Event kEvent>
bool isOn(Unused /*self*/) {
    return probes::isOn(kEvent);
}

/// The place is the innermost call in the user's code, as in an error's report.
void exceptionSignal(Vm& vm, Unused /*self*/, Value exception, String text) {
    constexpr std::size_t kMostCalls = 200;
    const Activation call = Backtrace(vm.process().stack.top(), kMostCalls).blamed();
    vm.probes.fire<Event::ExceptionSignal>(
        vm.process().pid, classNameOf(vm, exception).c_str(), text.utf8().c_str(),
        call ? call.file().path().c_str() : "", call ? call.position().line : 0);
}

void exceptionHandle(Vm& vm, Unused /*self*/, Value exception, Value action) {
    if (!probes::isOn(Event::ExceptionHandle)) return;
    const Code* code = Closure::accepts(action) ? &Closure(action).code() : nullptr;
    vm.probes.fire<Event::ExceptionHandle>(
        vm.process().pid, classNameOf(vm, exception).c_str(),
        code != nullptr ? code->method.definition->file->path().c_str() : "",
        code != nullptr ? code->function.position.line : 0);
}

void exceptionUnhandled(Vm& vm, Unused /*self*/, Value exception, String text) {
    vm.probes.fire<Event::ExceptionUnhandled>(vm.process().pid, classNameOf(vm, exception).c_str(),
                                              text.utf8().c_str());
}

template <Event kEvent>
void betweenProcesses(Vm& vm, Unused /*self*/, Value other, Value detail) {
    if (!probes::isOn(kEvent)) return;
    vm.probes.fire<kEvent>(vm.process().pid, pidOf(other), describe(vm, detail).c_str());
}

void modelAdapt(Vm& vm, Unused /*self*/, String service, String setting, std::int64_t before,
                std::int64_t after) {
    if (!probes::isOn(Event::ModelAdapt)) return;
    vm.probes.fire<Event::ModelAdapt>(vm.process().pid, service.utf8().c_str(),
                                      setting.utf8().c_str(), before, after);
}

}  // namespace

PrimitiveRows libraryProbePrimitives() {
    static constexpr std::array kRows{
        primitive<isOn<Event::ExceptionSignal>>("probeSignalsAreOn"),
        primitive<isOn<Event::ExceptionUnhandled>>("probeUnhandledIsOn"),
        primitive<exceptionSignal>("probeExceptionSignal"),
        primitive<exceptionHandle>("probeExceptionHandle"),
        primitive<exceptionUnhandled>("probeExceptionUnhandled"),
        primitive<betweenProcesses<Event::ProcessLink>>("probeProcessLink"),
        primitive<betweenProcesses<Event::ProcessSignal>>("probeProcessSignal"),
        primitive<modelAdapt>("probeModelAdapt"),
    };
    return kRows;
}

}  // namespace spyglass
