#include "runtime/inspect/attach/outbox.h"

#include <sys/eventfd.h>
#include <sys/socket.h>

namespace spyglass::attach {

Bell::Bell() : event_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {}

void Bell::ring() const {
    eventfd_write(event_.number(), 1);
}

void Bell::silence() const {
    eventfd_t rings = 0;
    eventfd_read(event_.number(), &rings);
}

void Outbox::send(Kind kind, std::int64_t number, std::string_view text) {
    const std::lock_guard lock(mutex_);
    if (isClosed_) return;
    if (bytes_.empty()) bell_->ring();
    appendMessage(bytes_, kind, number, text);
}

void Outbox::answer(std::string_view text) {
    constexpr std::size_t kPartBytes = std::size_t{256} << 10;
    for (; text.size() > kPartBytes; text.remove_prefix(kPartBytes)) {
        send(Kind::Part, 0, text.substr(0, kPartBytes));
    }
    send(Kind::Done, 0, text);
}

std::size_t Outbox::size() const {
    const std::lock_guard lock(mutex_);
    return bytes_.size() - written_;
}

bool Outbox::flushTo(int socket) {
    const std::lock_guard lock(mutex_);
    if (bytes_.empty()) return true;
    const ssize_t count =
        ::send(socket, &bytes_[written_], bytes_.size() - written_, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count < 0) return errno == EAGAIN;
    written_ += static_cast<std::size_t>(count);
    if (written_ > bytes_.size() / 2) bytes_.erase(0, std::exchange(written_, 0));
    return true;
}

void Outbox::close() {
    const std::lock_guard lock(mutex_);
    isClosed_ = true;
    bytes_ = std::string();
    written_ = 0;
}

}  // namespace spyglass::attach
