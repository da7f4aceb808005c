// Sending to any process, and receiving in the current one.
#include <algorithm>
#include <array>

#include "runtime/isolates/member.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"
#include "vm/core/calls.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using probes::Event;

/// A higher limit wakes this many senders. While there is room for more, each wakes another.
constexpr std::int64_t kSendersInBatch = 256;

std::int64_t roomIn(const Mailbox& mailbox) {
    return mailbox.limit() - mailbox.size();
}

Value valueOf(MessageId id) {
    return Value::integer(static_cast<std::int64_t>(id));
}

/// No two isolates give the same.
std::int64_t tracedIdOf(const Vm& vm, const Envelope& envelope) {
    return vm.probes.pidBase | static_cast<std::int64_t>(envelope.id);
}

[[gnu::noinline]] void sendTraced(Vm& vm, Process& receiver, Value message) {
    Envelope envelope = vm.scheduler.makeEnvelope(message);
    envelope.sentAt = vm.clock.now();
    vm.probes.fire<Event::MessageSend>(envelope.sender, receiver.pid, tracedIdOf(vm, envelope),
                                       vm.classes.classOf(message).fullName().c_str());
    vm.scheduler.deliver(receiver, envelope);
}

/// Has the primitive run again, after a poll if one is due.
Value repeated(Vm& vm) {
    vm.process().stack.repeatPrimitive();
    return Value::transferred();
}

/// A process that waited for room in its own mailbox would wait for ever.
bool mustWaitFor(const Vm& vm, const Process* receiver) {
    return receiver != nullptr && receiver->mailbox.isFull() && receiver != &vm.process();
}

/// A message to a process that has ended is dropped.
template <bool kHeedsLimit>
Done mailboxSend(Vm& vm, Value self, Value message) {
    Process* receiver = vm.scheduler.processes().fromObject(self);
    if (receiver == nullptr) return Done::Yes;
    if (kHeedsLimit && mustWaitFor(vm, receiver)) return Done::No;
    if (probes::isOn(Event::MessageSend) || probes::isOn(Event::MessageReceive)) {
        sendTraced(vm, *receiver, message);
    } else {
        vm.scheduler.deliver(*receiver, vm.scheduler.makeEnvelope(message));
    }
    return Done::Yes;
}

/// Answers nil if there is room. Otherwise it waits, and answers false if the deadline passes.
Value mailboxAwaitRoom(Vm& vm, Value self, Deadline deadline) {
    const Process* receiver = vm.scheduler.processes().fromObject(self);
    if (!mustWaitFor(vm, receiver)) {
        if (receiver != nullptr && roomIn(receiver->mailbox) > kSendersInBatch) {
            vm.scheduler.offerRoom(*receiver);
        }
        return Value::nil();
    }
    vm.scheduler.wait(self, deadline.instant(), Wait::Room);
    return Value::boolean(true);
}

Value mailboxLimit(Vm& vm, Value self) {
    const Process* process = vm.scheduler.processes().fromObject(self);
    if (process == nullptr || process->mailbox.limit() == Mailbox::kNoLimit) return Value::nil();
    return Value::integer(process->mailbox.limit());
}

Done mailboxSetLimit(Vm& vm, Value self, Value limit) {
    const std::int64_t count = limit.isInteger() ? limit.asInteger() : 0;
    if (!limit.isNil() && (count < 1 || count >= Mailbox::kNoLimit)) return Done::No;
    Process* process = vm.scheduler.processes().fromObject(self);
    if (process == nullptr) return Done::Yes;
    Mailbox& mailbox = process->mailbox;
    mailbox.setLimit(limit.isNil() ? Mailbox::kNoLimit : static_cast<std::uint32_t>(count));
    for (std::int64_t room = std::min(roomIn(mailbox), kSendersInBatch); room > 0; --room) {
        if (!vm.scheduler.offerRoom(*process)) break;
    }
    return Done::Yes;
}

[[gnu::noinline]] Value openTraced(Vm& vm, const Envelope& envelope) {
    const Process& process = vm.process();
    const Nanoseconds queued =
        envelope.sentAt ? vm.clock.now() - *envelope.sentAt : Nanoseconds(-1);
    auto* member = vm.findExtension<isolates::Member>();
    const auto foreignId = member != nullptr ? member->takeForeignId(envelope.id) : std::nullopt;
    vm.probes.fire<Event::MessageReceive>(process.pid, envelope.sender,
                                          foreignId.value_or(tracedIdOf(vm, envelope)), queued,
                                          process.mailbox.size());
    return envelope.message;
}

[[gnu::always_inline]] inline Value open(Vm& vm, const Envelope& envelope) {
    const Process& process = vm.process();
    if (process.mailbox.limit() != Mailbox::kNoLimit && !process.mailbox.isFull()) [[unlikely]] {
        vm.scheduler.offerRoom(process);
    }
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
    if (!vm.process().mailbox.approach(MessageId{id})) return repeated(vm);
    if (const auto next = vm.process().mailbox.after(MessageId{id})) return valueOf(*next);
    if (!deadline.hasPassed(vm.clock)) vm.scheduler.waitForMail(deadline.instant());
    return Value::boolean(false);
}

/// Answers what the guard does for the message, or false if that has gone.
Value mailboxTest(Vm& vm, Unused /*self*/, std::int64_t id, Closure guard) {
    if (guard.code().argumentCount != 1) return Value::failed();
    if (!vm.process().mailbox.approach(MessageId{id})) return repeated(vm);
    const auto message = vm.process().mailbox.peek(MessageId{id});
    return message ? answerByCalling(vm, guard, std::array{*message}) : Value::boolean(false);
}

std::optional<Value> mailboxTake(Vm& vm, Unused /*self*/, std::int64_t id) {
    if (!vm.process().mailbox.approach(MessageId{id})) return repeated(vm);
    const auto envelope = vm.process().mailbox.take(vm.heap, MessageId{id});
    return envelope ? std::optional(open(vm, *envelope)) : std::nullopt;
}

}  // namespace

PrimitiveRows mailboxPrimitives() {
    static constexpr std::array kRows{
        primitive<mailboxSend<true>>("mailboxSend", Effect::Sends),
        primitive<mailboxSend<false>>("mailboxDeliver", Effect::Sends),
        primitive<mailboxAwaitRoom>("mailboxAwaitRoom"),
        primitive<mailboxLimit>("mailboxLimit"),
        primitive<mailboxSetLimit>("mailboxSetLimit"),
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
