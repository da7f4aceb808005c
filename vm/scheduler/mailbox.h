// The messages that a process has not yet received, oldest first.
//
// They are a doubly linked list in the guest's heap, so a long mailbox costs a minor collection
// only its new part. Guest code never sees the links: it names a message by its id. Ids only grow,
// so an id also marks a moment, and what came after it is found from the newer end.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "vm/base/clock.h"
#include "vm/heap/heap.h"
#include "vm/scheduler/pid.h"

namespace spyglass {

enum class MessageId : std::int64_t { None };

/// A message, with the details that the probes report.
struct Envelope {
    Value message;
    MessageId id{};
    Pid sender{};
    std::optional<Instant> sentAt;  ///< Known only if a tracer was listening by then.
};

class Mailbox {
public:
    [[nodiscard]] bool isEmpty() const { return first_.isNil(); }
    [[nodiscard]] std::int64_t size() const { return size_; }

    /// Senders heed the limit, and add() does not.
    static constexpr std::uint32_t kNoLimit = ~0U;
    [[nodiscard]] std::uint32_t limit() const { return limit_; }
    void setLimit(std::uint32_t limit) { limit_ = limit; }
    [[nodiscard]] bool isFull() const { return size_ >= limit_; }

    [[gnu::always_inline]] void add(Heap& heap, const Envelope& envelope) {
        Object* link = heap.tryAllocate(kLinkShape, kLinkShape.byteSize());
        if (link == nullptr) link = heap.allocate(kLinkShape);
        heap.store(link, link->slot(Message), envelope.message);
        heap.store(link, link->slot(Previous), last_);
        link->slot(Next) = Value::nil();
        link->slot(Id) = Value::integer(static_cast<std::int64_t>(envelope.id));
        link->slot(Sender) = Value::integer(static_cast<std::int64_t>(envelope.sender));
        link->slot(SentAt) = envelope.sentAt
                                 ? Value::integer(envelope.sentAt->time_since_epoch().count())
                                 : Value::nil();
        point(heap, last_, Next, first_, link->value());
        last_ = link->value();
        size_ += 1;
    }

    /// There must be one.
    Envelope takeFirst(Heap& heap) { return remove(heap, first_); }

    /// The oldest message that is newer than `id`. Stepping through all of them is linear.
    std::optional<MessageId> after(MessageId id);

    /// Looks for a message, a bounded way. Until this answers true, the other ways to name it
    /// may be slow.
    bool approach(MessageId id) { return size_ <= kLongestSeek || seekBriefly(id); }

    std::optional<Value> peek(MessageId id);
    std::optional<Envelope> take(Heap& heap, MessageId id);

    [[nodiscard]] std::array<Value*, 3> roots() { return {&first_, &last_, &cursor_}; }

private:
    enum Slot : std::uint8_t { Message, Next, Previous, Id, Sender, SentAt, SlotCount };

    static constexpr Shape kLinkShape{ClassIndex::VariableBox, Format::Fixed, SlotCount};

    static Value& at(Value link, Slot slot) { return link.asObject()->slot(slot); }
    static MessageId idOf(Value link) { return MessageId{at(link, Id).asInteger()}; }

    /// Sets a slot of a link, or else, where the list ends, that end.
    static void point(Heap& heap, Value link, Slot slot, Value& end, Value target) {
        if (link.isNil()) {
            end = target;
        } else {
            heap.store(link.asObject(), at(link, slot), target);
        }
    }

    [[gnu::always_inline]] Envelope remove(Heap& heap, Value link) {
        // A dead link that is old would otherwise keep every later one alive through a minor
        // collection, and so fill the old space with them.
        const Value next = std::exchange(at(link, Next), Value::nil());
        const Value previous = at(link, Previous);
        point(heap, previous, Next, first_, next);
        point(heap, next, Previous, last_, previous);
        if (cursor_ == link) cursor_ = previous;
        size_ -= 1;
        const Value sentAt = at(link, SentAt);
        return {at(link, Message), idOf(link), Pid{at(link, Sender).asInteger()},
                sentAt.isNil() ? std::nullopt
                               : std::optional(Instant(Nanoseconds(sentAt.asInteger())))};
    }

    static constexpr std::uint32_t kLongestSeek = 2048;

    bool seek(MessageId id);
    bool seekBriefly(MessageId id);

    Value first_;
    Value last_;
    Value cursor_;  ///< The link that was last looked at, or nil.
    std::uint32_t size_ = 0;
    std::uint32_t limit_ = kNoLimit;
};

}  // namespace spyglass
