#include "runtime/inspect/attach/outbox.h"

namespace spyglass::attach {

constexpr std::size_t kPartBytes = std::size_t{256} << 10;

void Outbox::send(Kind kind, std::int64_t number, std::string_view text) {
    const std::lock_guard lock(mutex_);
    if (isClosed_) return;
    if (bytes_.empty()) thread_.wake();
    appendMessage(bytes_, kind, number, text);
}

void Outbox::answer(std::string_view text) {
    for (; text.size() > kPartBytes; text.remove_prefix(kPartBytes)) {
        send(Kind::Part, 0, text.substr(0, kPartBytes));
    }
    send(Kind::Done, 0, text);
}

std::size_t Outbox::size() const {
    const std::lock_guard lock(mutex_);
    return bytes_.size() - taken_;
}

std::string Outbox::takeSome() {
    const std::lock_guard lock(mutex_);
    std::string some = bytes_.substr(taken_, kPartBytes);
    taken_ += some.size();
    if (taken_ > bytes_.size() / 2) bytes_.erase(0, std::exchange(taken_, 0));
    return some;
}

void Outbox::close() {
    const std::lock_guard lock(mutex_);
    isClosed_ = true;
    bytes_ = std::string();
    taken_ = 0;
}

}  // namespace spyglass::attach
