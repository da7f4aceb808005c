#include "runtime/inspect/attach/client.h"

#include <fmt/core.h>
#include <sys/socket.h>

#include "runtime/inspect/attach/process_reports.h"

namespace spyglass::attach {
namespace {

bool becomesReady(int descriptor, short events, std::chrono::milliseconds timeout) {
    pollfd watched{descriptor, events, 0};
    return poll(&watched, 1, static_cast<int>(timeout.count())) != 0;
}

}  // namespace

Client::Client(OsPid vm) : vm_(vm), socket_(connectTo(vm)) {
    const Message greeting = await();
    if (greeting.kind == Kind::Goodbye) fail("has ended");
    if (greeting.kind != Kind::Welcome || greeting.number != kProtocolVersion) {
        fail(fmt::format("is another version of Spyglass. Use its own program, /proc/{}/exe",
                         static_cast<int>(vm)));
    }
    sharesEvents_ = greeting.text == eventNames();
}

void Client::send(Kind kind, std::int64_t number, std::string_view text) {
    if (text.size() > kLongestText) fail("takes at most 32 MB at a time");
    std::string bytes;
    appendMessage(bytes, kind, number, text);
    for (std::string_view rest = bytes; !rest.empty();) {
        if (!becomesReady(descriptor(), POLLOUT, timeout_)) failForTimeout();
        const ssize_t count = ::send(descriptor(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EAGAIN && errno != EINTR) return;
        if (count > 0) rest.remove_prefix(static_cast<std::size_t>(count));
    }
}

void Client::receive() {
    std::array<char, std::size_t{64} << 10> buffer;
    const ssize_t count = recv(descriptor(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count > 0) return inbox_.add({buffer.data(), static_cast<std::size_t>(count)});
    if (count == 0 || (errno != EAGAIN && errno != EINTR)) isOpen_ = false;
}

std::optional<Message> Client::take() {
    std::optional<Message> message = inbox_.take();
    if (message && message->kind == Kind::Refusal) fail("refuses: " + printable(message->text));
    if (!message && !isOpen_) return Message{Kind::Goodbye, 1};
    return message;
}

Message Client::await() {
    while (true) {
        if (auto message = take()) return std::move(*message);
        if (!becomesReady(descriptor(), POLLIN, timeout_)) failForTimeout();
        receive();
    }
}

std::string Client::ask(Kind kind, std::int64_t number, std::string_view text) {
    send(kind, number, text);
    std::string answer;
    Message next = await();
    for (; next.kind == Kind::Part; next = await()) {
        answer += next.text;
    }
    if (next.kind == Kind::Done) return std::move(answer) + next.text;
    throw VmHasEnded(fmt::format("VM {} has ended", static_cast<int>(vm_)));
}

void Client::failForTimeout() const {
    fail(fmt::format(
        "has not answered in {} s: it is stopped, or blocked in one long primitive or write",
        timeout_.count()));
}

void Client::fail(std::string_view what) const {
    throw AttachError(fmt::format("VM {} {}", static_cast<int>(vm_), what));
}

}  // namespace spyglass::attach
