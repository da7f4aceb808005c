#include "runtime/inspect/attach/outbox.h"

namespace spyglass::attach {

constexpr std::size_t kPartBytes = std::size_t{256} << 10;

void Outbox::send(Kind kind, std::int64_t number, std::string_view text) {
    const std::lock_guard lock(mutex_);
    if (isClosed_) return;
    if (chunks_.empty() || chunks_.back().size() + text.size() > kPartBytes) {
        std::string chunk;
        appendMessage(chunk, kind, number, text);
        size_ += chunks_.emplace_back(std::move(chunk)).size();
        if (chunks_.size() == 1) thread_.wake();
        return;
    }
    const std::size_t before = chunks_.back().size();
    appendMessage(chunks_.back(), kind, number, text);
    size_ += chunks_.back().size() - before;
}

void Outbox::sendOrNoteLoss(Kind kind, std::int64_t number, std::string_view text) try {
    if (!hasLost_) send(kind, number, text);
} catch (const std::bad_alloc&) {
    hasLost_ = true;
    thread_.wake();
}

void Outbox::answer(std::string_view text) {
    for (; text.size() > kPartBytes; text.remove_prefix(kPartBytes)) {
        send(Kind::Part, 0, text.substr(0, kPartBytes));
    }
    send(Kind::Done, 0, text);
}

std::size_t Outbox::size() const {
    const std::lock_guard lock(mutex_);
    return size_;
}

std::string Outbox::takeSome() {
    const std::lock_guard lock(mutex_);
    if (chunks_.empty()) return {};
    std::string some = std::move(chunks_.front());
    chunks_.pop_front();
    size_ -= some.size();
    return some;
}

void Outbox::close() {
    const std::lock_guard lock(mutex_);
    isClosed_ = true;
    chunks_.clear();
    size_ = 0;
}

}  // namespace spyglass::attach
