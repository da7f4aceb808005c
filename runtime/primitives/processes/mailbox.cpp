// Sending to any process, and receiving in the current one.
#include <array>

#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"
#include "vm/core/calls.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using probes::Event;

Value valueOf(MessageId id) {
    return Value::integer(static_cast<std::int64_t>(id));
}

[[gnu::noinline]] void sendTraced(Vm& vm, Process& receiver, Value message) {
    Envelope envelope = vm.scheduler.makeEnvelope(message);
    envelope.sentAt = vm.clock.now();
    vm.probes.fire<Event::MessageSend>(envelope.sender, receiver.pid, envelope.id,
                                       vm.classes.classOf(message).fullName().c_str());
    vm.scheduler.deliver(receiver, envelope);
}

/// A message to a process that has ended is dropped.
void mailboxSend(Vm& vm, Value self, Value message) {
    Process* receiver = vm.scheduler.processes().fromObject(self);
    if (receiver == nullptr) return;
    if (probes::isOn(Event::MessageSend) || probes::isOn(Event::MessageReceive)) {
        sendTraced(vm, *receiver, message);
    } else {
        vm.scheduler.deliver(*receiver, vm.scheduler.makeEnvelope(message));
    }
}

[[gnu::noinline]] Value openTraced(Vm& vm, const Envelope& envelope) {
    const Process& process = vm.process();
    const Nanoseconds queued =
        envelope.sentAt ? vm.clock.now() - *envelope.sentAt : Nanoseconds(-1);
    vm.probes.fire<Event::MessageReceive>(process.pid, envelope.sender, envelope.id, queued,
                                          process.mailbox.size());
    return envelope.message;
}

Value open(Vm& vm, const Envelope& envelope) {
    return probes::isOn(Event::MessageReceive) ? openTraced(vm, envelope) : envelope.message;
}

std::int64_t mailboxSize(Vm& vm, Value self) {
    const Process* process = vm.scheduler.processes().fromObject(self);
    return process == nullptr ? 0 : process->mailbox.size();
}

Value mailboxReceive(Vm& vm, Unused /*self*/) {
    Mailbox& mailbox = vm.process().mailbox;
    if (!mailbox.isEmpty()) return open(vm, mailbox.takeFirst(vm.heap));
    vm.scheduler.waitForMail(std::nullopt);
    return Value::nil();
}

Value mailboxMark(Vm& vm, Unused /*self*/) {
    return valueOf(vm.scheduler.lastMessageId());
}

/// Answers the id of the next message, or false if the deadline passes first.
Value mailboxNextAfter(Vm& vm, Unused /*self*/, std::int64_t id, Deadline deadline) {
    if (const auto next = vm.process().mailbox.after(MessageId{id})) return valueOf(*next);
    if (!deadline.hasPassed(vm.clock)) vm.scheduler.waitForMail(deadline.instant());
    return Value::boolean(false);
}

/// Answers what the guard does for the message, or false if that has gone.
Value mailboxTest(Vm& vm, Unused /*self*/, std::int64_t id, Closure guard) {
    if (guard.code().argumentCount != 1) return Value::failed();
    const auto message = vm.process().mailbox.peek(MessageId{id});
    return message ? answerByCalling(vm, guard, std::array{*message}) : Value::boolean(false);
}

std::optional<Value> mailboxTake(Vm& vm, Unused /*self*/, std::int64_t id) {
    const auto envelope = vm.process().mailbox.take(vm.heap, MessageId{id});
    return envelope ? std::optional(open(vm, *envelope)) : std::nullopt;
}

}  // namespace

PrimitiveRows mailboxPrimitives() {
    static constexpr std::array kRows{
        primitive<mailboxSend>("mailboxSend", Effect::Sends),
        primitive<mailboxSize>("mailboxSize"),
        primitive<mailboxReceive>("mailboxReceive"),
        primitive<mailboxMark>("mailboxMark"),
        primitive<mailboxNextAfter>("mailboxNextAfter"),
        primitive<mailboxTest>("mailboxTest"),
        primitive<mailboxTake>("mailboxTake"),
    };
    return kRows;
}

}  // namespace spyglass
