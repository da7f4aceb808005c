#include "vm/scheduler/mailbox.h"

namespace spyglass {

std::optional<MessageId> Mailbox::after(MessageId id) {
    if (isEmpty() || idOf(last_) <= id) return std::nullopt;
    if (idOf(first_) > id) {
        cursor_ = first_;
    } else {
        seek(id);
        cursor_ = at(cursor_, Next);
    }
    return idOf(cursor_);
}

std::optional<Value> Mailbox::peek(MessageId id) {
    return seek(id) ? std::optional(at(cursor_, Message)) : std::nullopt;
}

std::optional<Envelope> Mailbox::take(Heap& heap, MessageId id) {
    return seek(id) ? std::optional(remove(heap, cursor_)) : std::nullopt;
}

/// Moves the cursor to the newest link that is no newer than `id`, and answers whether it is that.
bool Mailbox::seek(MessageId id) {
    if (isEmpty() || idOf(first_) > id) return false;
    if (cursor_.isNil() || idOf(cursor_) < id) cursor_ = last_;
    while (!cursor_.isNil() && idOf(cursor_) > id) {
        cursor_ = at(cursor_, Previous);
    }
    return !cursor_.isNil() && idOf(cursor_) == id;
}

/// A cursor that ended before the message would send seek() back to the newest.
bool Mailbox::seekBriefly(MessageId id) {
    if (idOf(first_) > id) return true;
    if (cursor_.isNil() || idOf(cursor_) < id) cursor_ = last_;
    for (std::uint32_t step = 0; step < kLongestSeek; ++step) {
        if (idOf(cursor_) <= id) {
            if (idOf(cursor_) < id && cursor_ != last_) cursor_ = at(cursor_, Next);
            return true;
        }
        cursor_ = at(cursor_, Previous);
    }
    return false;
}

}  // namespace spyglass
