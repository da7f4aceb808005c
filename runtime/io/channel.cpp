#include "runtime/io/channel.h"

#include "probes/support/signal_mask.h"

namespace spyglass::io {

Channel::Channel(Reactor& reactor, Descriptor descriptor)
    : reactor_(reactor),
      descriptor_(std::move(descriptor)),
      readers_(reactor.scheduler()),
      writers_(reactor.scheduler()) {}

/// It polls first, because a named pipe that has had no writer yet reads as if it had ended.
ssize_t Channel::read(std::span<char> room) {
    if (!isOpen()) return -EBADF;
    if (!isReady(number(), POLLIN)) return -EAGAIN;
    return countOrError(::read(number(), room.data(), room.size()));
}

int Channel::write(std::string_view bytes) {
    if (isOpen() && isOutputEnded_) return -ESHUTDOWN;
    if (const int status = writeStatus(); status != 0) return status;
    bytes.remove_prefix(writeWhatFits(bytes));
    if (writeError_ != 0 || bytes.empty()) return writeError_;
    watchOutput();
    unsent_ = backlog_ = bytes;
    return 0;
}

int Channel::writeStatus() const {
    if (!isOpen()) return -EBADF;
    return unsent_.empty() ? writeError_ : -EAGAIN;
}

void Channel::endOutput() {
    if (isOpen() && !std::exchange(isOutputEnded_, true) && unsent_.empty()) sendEnd();
}

void Channel::awaitInput(std::optional<Instant> deadline) {
    watchInput();
    readers_.addCurrent({"read", number()}, deadline);
}

void Channel::awaitOutput(std::optional<Instant> deadline) {
    watchOutput();
    writers_.addCurrent({"write", number()}, deadline);
}

Descriptor Channel::close() {
    unsent_ = {};
    std::string().swap(backlog_);
    readers_.wakeAll();
    writers_.wakeAll();
    return takeDescriptor();
}

Descriptor Channel::takeDescriptor() {
    watch_.reset();
    return std::move(descriptor_);
}

Watch& Channel::watch() {
    if (watch_ == nullptr) watch_ = reactor_.watch(descriptor_);
    return *watch_;
}

void Channel::watchInput() {
    if (!isWatchingInput_) askForInput();
    isWatchingInput_ = true;
}

void Channel::askForInput() {
    watch().whenReadable([this] { noteInput(); });
}

void Channel::noteInput() {
    isWatchingInput_ = false;
    readers_.wakeAll();
}

/// A pipe has no MSG_NOSIGNAL, and a program that embeds the VM may not ignore SIGPIPE.
ssize_t Channel::writeSome(std::string_view bytes) {
    sigset_t brokenPipe = noSignals();
    sigaddset(&brokenPipe, SIGPIPE);
    const SignalMask mask(brokenPipe);
    const ssize_t count = countOrError(::write(number(), bytes.data(), bytes.size()));
    if (count != std::ssize(bytes)) {
        const timespec noWait{};
        sigtimedwait(&brokenPipe, nullptr, &noWait);
    }
    return count;
}

std::size_t Channel::writeWhatFits(std::string_view bytes) {
    const ssize_t count = bytes.empty() ? 0 : writeSome(bytes);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (count != -EAGAIN) writeError_ = static_cast<int>(count);
    return 0;
}

void Channel::watchOutput() {
    if (!isWatchingOutput_) watch().whenWritable([this] { noteRoom(); });
    isWatchingOutput_ = true;
}

void Channel::noteRoom() {
    isWatchingOutput_ = false;
    unsent_.remove_prefix(writeWhatFits(unsent_));
    if (writeError_ == 0 && !unsent_.empty()) {
        watchOutput();
        return;
    }
    unsent_ = {};
    std::string().swap(backlog_);
    writers_.wakeAll();
    if (isOutputEnded_) sendEnd();
}

}  // namespace spyglass::io
