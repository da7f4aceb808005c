// What the library's IsolatePost and RemoteProcess ask of the Node.
#include <algorithm>

#include "probes/support/pid_text.h"
#include "runtime/isolates/visits.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

using isolates::CopyError;
using isolates::Member;

std::optional<Pid> pidIn(Value process) {
    const Value* pid = kernelSlot(process, Process::PidSlot);
    return pid != nullptr && pid->isInteger() ? std::optional(Pid{pid->asInteger()}) : std::nullopt;
}

std::int64_t currentIsolate(Vm& vm, Unused /*self*/) {
    return isolates::idOf(vm);
}

/// Answers its id, or a complaint.
Value startIsolate(Vm& vm, Unused /*self*/, std::int64_t maxHeapBytes) try {
    constexpr std::int64_t kLeastHeapBytes = std::int64_t{1} << 20;
    if (maxHeapBytes < kLeastHeapBytes) return Value::failed();
    if (vm.clock.isVirtual())
        throw std::runtime_error(
            "a run on the virtual clock must repeat exactly, and threads do not");
    return Value::integer(vm.extension<Member>().start(static_cast<std::size_t>(maxHeapBytes)));
} catch (const std::runtime_error& error) {
    return makeString(vm.heap, error.what()).value();
}

/// Answers true, false if the sender must wait and try again, or a complaint.
Value postMail(Vm& vm, Value self, Value message) try {
    const std::optional<Pid> pid = pidIn(self);
    return pid ? Value::boolean(vm.extension<Member>().sendMail(*pid, message)) : Value::failed();
} catch (const CopyError& error) {
    return makeString(vm.heap, error.what()).value();
}

Done sendAtOnce(Vm& vm, Value self, Value message) {
    return postMail(vm, self, message) == Value::boolean(true) ? Done::Yes : Done::No;
}

/// Answers true, false if the isolate has ended, or a complaint.
Value postNote(Vm& vm, Unused /*self*/, std::int64_t isolate, Value block) try {
    return Value::boolean(vm.extension<Member>().sendNote(isolate, block));
} catch (const CopyError& error) {
    return makeString(vm.heap, error.what()).value();
}

Value receiveLetters(Vm& vm, Unused /*self*/, Deadline deadline) {
    return vm.extension<Member>().receive(deadline.instant());
}

Value skipLetter(Vm& vm, Unused /*self*/) {
    const auto sender = vm.extension<Member>().skip();
    return sender ? Value::integer(*sender) : Value::nil();
}

void deliverHeld(Vm& vm, Unused /*self*/, Value message) {
    vm.extension<Member>().deliverHeld(message);
}

bool isStuck(Vm& vm, Unused /*self*/, Value semaphore) {
    return vm.extension<Member>().isStuck(semaphore);
}

void shareCode(Vm& vm, Unused /*self*/) {
    vm.extension<Member>().shareCode();
}

Done shareState(Vm& vm, Unused /*self*/, Array ids) {
    if (!std::ranges::all_of(ids.elements(), &Value::isInteger)) return Done::No;
    std::vector<isolates::IsolateId> receivers;
    std::ranges::transform(ids.elements(), std::back_inserter(receivers), &Value::asInteger);
    vm.extension<Member>().shareState(receivers);
    return Done::Yes;
}

std::string codeProblem(Vm& vm, Unused /*self*/) {
    return vm.extension<Member>().codeProblem();
}

Array livingIsolates(Vm& vm, Unused /*self*/) {
    std::vector<Value> ids;
    for (const auto& [id, port] : vm.extension<Member>().node().ports()) {
        ids.push_back(Value::integer(id));
    }
    return makeArray(vm.heap, ids);
}

void killIsolate(Vm& vm, Unused /*self*/, std::int64_t id) {
    if (const auto port = vm.extension<Member>().node().portOf(id)) port->kill();
}

Done publishName(Vm& vm, Unused /*self*/, String name, Value process, bool isHeld) {
    const std::optional<Pid> pid = pidIn(process);
    if (!pid) return Done::No;
    Member& member = vm.extension<Member>();
    if (isHeld) member.processes().add(*pid, process);
    member.node().setName(name.utf8(), *pid, isHeld);
    return Done::Yes;
}

Value processNamed(Vm& vm, Unused /*self*/, String name) {
    Member& member = vm.extension<Member>();
    const std::string text = name.utf8();
    const std::optional<Pid> pid = member.node().holderOf(text);
    const bool isElsewhere =
        pid && probes::isolateOf(static_cast<std::int64_t>(*pid)) != member.id();
    return isElsewhere ? member.processes().objectFor(*pid, text) : Value::nil();
}

Array publishedNames(Vm& vm, Unused /*self*/) {
    std::vector<Value> names;
    for (const std::string& each : vm.extension<Member>().node().names()) {
        names.push_back(vm.symbols.intern(each));
    }
    return makeArray(vm.heap, names);
}

}  // namespace

PrimitiveRows isolatePrimitives() {
    static constexpr std::array kRows{
        primitive<currentIsolate>("isolateCurrent"),
        primitive<startIsolate>("isolateStart", Effect::Prints),
        primitive<postMail>("isolatePostMail", Effect::Sends),
        primitive<sendAtOnce>("isolateSend", Effect::Sends),
        primitive<postNote>("isolatePostNote", Effect::Sends),
        primitive<receiveLetters>("isolateReceive"),
        primitive<skipLetter>("isolateSkip"),
        primitive<deliverHeld>("isolateDeliverHeld", Effect::Sends),
        primitive<isStuck>("isolateIsStuck"),
        primitive<shareCode>("isolateShareCode"),
        primitive<shareState>("isolateShareState"),
        primitive<codeProblem>("isolateCodeProblem"),
        primitive<livingIsolates>("isolateAll"),
        primitive<killIsolate>("isolateKill"),
        primitive<publishName>("isolatePublishName"),
        primitive<processNamed>("isolateProcessNamed"),
        primitive<publishedNames>("isolateNames"),
    };
    return kRows;
}

}  // namespace spyglass
